import type { TournamentsContext } from "../../src/features/tournaments/context.ts";
import { isLeague } from "../../src/features/tournaments/rules/league.ts";
import { hasStarted, tournamentError } from "../../src/features/tournaments/rules/tournament.ts";
import { cardView } from "../../src/features/tournaments/views/card.ts";
import { exportView } from "../../src/features/tournaments/views/export.ts";
import { scheduleView } from "../../src/features/tournaments/views/league.ts";
import { standingsView } from "../../src/features/tournaments/views/standings.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";
import { turnPage } from "../../src/platform/discord/interactions/paging.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { tournamentMeant, tournamentOption, tournamentsNamed } from "./shared.ts";

async function schedule(
  { say, guildId }: Request,
  { tournaments }: TournamentsContext,
  id: string,
  page?: number,
): Promise<Reply> {
  const { tournament } = await tournaments.get(guildId, id);
  if (!isLeague(tournament)) throw tournamentError("not-started");
  return scheduleView(say, id, tournament, page);
}

export const standings: Subcommand<TournamentsContext> = {
  data: subcommand("standings", "command.tournament.standings", tournamentOption),

  async run(request, context) {
    const { ref, tournament } = await tournamentMeant(request, context);
    if (!hasStarted(tournament)) return { ...cardView(request.say, ref.tournamentId, tournament), isPrivate: true };
    return standingsView(await request.sayAloud(), ref.tournamentId, tournament, request.user.id, 1);
  },

  suggest: tournamentsNamed,

  buttons: {
    "tournament-standings": repeatable(
      async (request, { tournaments }, [callerId, id = "", page]) => {
        const { tournament } = await tournaments.get(request.guildId, id);
        return turnPage(request, callerId, async (say) =>
          standingsView(say, id, tournament, request.user.id, Number(page)),
        );
      },
      ({ path: [, callerId] }) => callerId !== "",
    ),

    "league-schedule": (request, context, [id = ""]) => schedule(request, context, id),
    "schedule-page": repeatable(async (request, context, [id = "", page]) => ({
      ...(await schedule(request, context, id, Number(page))),
      inPlace: true,
    })),

    async "tournament-export"(request, { tournaments }, [id = ""]) {
      request.requireAttaching();
      return exportView(request.say, (await tournaments.get(request.guildId, id)).tournament, request.interaction);
    },
  },
};
