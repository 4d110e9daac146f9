import {
  consequencesOf,
  consequencesText,
  isInPlay,
  tournamentOf,
  viewOfTable,
} from "../../src/features/dominoes/index.ts";
import type { TournamentsContext } from "../../src/features/tournaments/context.ts";
import { withdraw as withdrawn } from "../../src/features/tournaments/rules/entries.ts";
import { isLeague } from "../../src/features/tournaments/rules/league.ts";
import { waitingFor } from "../../src/features/tournaments/rules/matches.ts";
import { entrantOf, seatsItsTables, tournamentError } from "../../src/features/tournaments/rules/tournament.ts";
import { withdrawnView } from "../../src/features/tournaments/views/notices.ts";
import { withdrawQuestion } from "../../src/features/tournaments/views/questions.ts";
import type { Person } from "../../src/platform/basics/person.ts";
import { isRefused } from "../../src/platform/basics/refusal.ts";
import { confirmButtons, type Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand, userOption } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { answeredView } from "../../src/platform/views/confirm.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { announced, requireOrganiser, tournamentWith } from "./shared.ts";

async function withdraw(request: Request, context: TournamentsContext, id: string, who: Person): Promise<Reply> {
  const stored = await context.tournaments.withdraw(request, id, who.id);
  const { tournament, partner } = stored;
  const by = who.id === request.user.id ? undefined : request.user;
  const say = by || partner || entrantOf(tournament, who.id) >= 0 ? await request.sayAloud() : request.say;
  return announced(request, context, stored, withdrawnView(say, tournament, who, partner, by));
}

/** What someone's withdrawal would do to their match, if one is in play. */
async function matchAtStake(
  request: Request,
  { tables }: TournamentsContext,
  id: string,
  who: Person,
): Promise<string | undefined> {
  const actor = { guildId: request.guildId, user: who, deadline: request.deadline };
  const playing = (await tables.of(actor)).find(
    ({ table }) => tournamentOf(table)?.tournamentId === id && isInPlay(table),
  );
  if (!playing) return undefined;
  const { before, after } = await tables.preview(actor, playing.ref.tableId, { kind: "leave" });
  const outcome = consequencesOf(before, after, who.id);
  return outcome ? consequencesText(request.say, viewOfTable(before), outcome) : undefined;
}

/** It asks first if that would lose a match, or a place in a league, which nobody comes back to. */
async function askOrWithdraw(request: Request, context: TournamentsContext, id: string, who: Person): Promise<Reply> {
  const [told, { tournament }] = [
    await matchAtStake(request, context, id, who),
    await context.tournaments.get(request.guildId, id),
  ];
  const hasMatch = !seatsItsTables(tournament) && waitingFor(tournament, who.id).length > 0;
  const isFinal = isLeague(tournament) && !isRefused(() => withdrawn(tournament, who.id));
  if (told === undefined && !hasMatch && !isFinal) return withdraw(request, context, id, who);
  const removed = who.id === request.user.id ? undefined : who;
  return withdrawQuestion(
    request.say,
    context.confirmations.ask(request, { id, who, told }),
    tournament,
    told ?? "",
    removed,
  );
}

export const leave: Subcommand<TournamentsContext> = {
  data: subcommand("leave", "command.tournament.leave", userOption("player", "command.tournament.leave.player")),

  async run(request, context) {
    const who = request.person("player") ?? request.user;
    const stored = await tournamentWith(request, context, who.id);
    if (who.id !== request.user.id) await requireOrganiser(request, context, stored);
    return askOrWithdraw(request, context, stored.ref.tournamentId, who);
  },

  buttons: {
    "tournament-withdraw": (request, context, [id = ""]) => askOrWithdraw(request, context, id, request.user),
    ...confirmButtons<TournamentsContext, { id: string; who: Person; told?: string }>(
      "tournament-leave",
      async (request, context, { id, who, told }) => {
        if (who.id !== request.user.id)
          await requireOrganiser(request, context, await context.tournaments.get(request.guildId, id));
        if (told !== (await matchAtStake(request, context, id, who))) throw tournamentError("moved-on");
        return {
          ...answeredView(request.say("tournament.withdraw.done")),
          followUp: await withdraw(request, context, id, who),
        };
      },
    ),
  },
};
