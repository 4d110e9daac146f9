// What only the organiser and moderators may do.

import { type Context, confirmButtons, type Subcommand } from "../../src/bot/interactions/command.ts";
import { integerOption, subcommand, textOption, userOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { tournamentError } from "../../src/core/dominoes/tournament/tournament.ts";
import type { Person } from "../../src/core/person.ts";
import type { StoredTournament } from "../../src/services/tournaments/storage.ts";
import { answeredView } from "../../src/views/confirm.ts";
import { awardView, startedView, stopQuestion } from "../../src/views/tournament/notices.ts";
import { requireOrganiser, tournamentHere } from "./shared.ts";

async function organisedHere(request: Request, context: Context): Promise<StoredTournament> {
  const stored = await tournamentHere(request, context);
  await requireOrganiser(request, context, stored);
  return stored;
}

export const start: Subcommand = {
  data: subcommand("start", "command.tournament.start"),

  async run(request, context) {
    const { ref } = await organisedHere(request, context);
    request.requirePosting();
    const { tournament, card } = await context.tournaments.start(request, ref.tournamentId);
    return startedView(await request.sayAloud(card), tournament);
  },
};

export const result: Subcommand = {
  data: subcommand(
    "result",
    "command.tournament.result",
    userOption("winner", "command.tournament.result.winner").setRequired(true),
    integerOption("round", "command.tournament.result.round").setMinValue(1),
    textOption("reason", "command.tournament.result.reason"),
  ),

  async run(request, context) {
    const [{ tournamentId: id }, winner] = [
      (await organisedHere(request, context)).ref,
      request.person("winner") as Person,
    ];
    const { tournament, at } = await context.tournaments.award(request, id, winner.id, request.integer("round"));
    return awardView(await request.sayAloud(), id, tournament, {
      at,
      winner,
      by: request.user,
      reason: request.string("reason"),
    });
  },
};

export const stop: Subcommand = {
  data: subcommand("stop", "command.tournament.stop"),

  async run(request, context) {
    const { ref, tournament } = await organisedHere(request, context);
    if (tournament.ending) throw tournamentError("over");
    return stopQuestion(request.say, context.confirmations.ask(request, ref.tournamentId), tournament);
  },

  buttons: confirmButtons<string>("tournament-stop", async (request, context, id) => {
    await requireOrganiser(request, context, await context.tournaments.get(request.guildId, id));
    await context.tournaments.stop(request, id);
    return answeredView(request.say("tournament.stop.done"));
  }),
};
