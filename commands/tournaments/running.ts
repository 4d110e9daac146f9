// What only the organiser and moderators may do.

import type { TournamentsContext } from "../../src/features/tournaments/context.ts";
import { completeRounds, effectOf, stop as stopped } from "../../src/features/tournaments/rules/rounds.ts";
import { parseScores } from "../../src/features/tournaments/rules/typed-score.ts";
import type { StoredTournament } from "../../src/features/tournaments/storage.ts";
import type { Ruling } from "../../src/features/tournaments/tournaments.ts";
import { awardView, startedView } from "../../src/features/tournaments/views/notices.ts";
import { awardQuestion, stopQuestion } from "../../src/features/tournaments/views/questions.ts";
import type { Person } from "../../src/platform/basics/person.ts";
import { confirmButtons, type Subcommand } from "../../src/platform/discord/interactions/command.ts";
import {
  integerOption,
  subcommand,
  textOption,
  userOption,
} from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { answeredView } from "../../src/platform/views/confirm.ts";
import {
  announced,
  requireOrganiser,
  tournamentHere,
  tournamentMeant,
  tournamentOption,
  tournamentsNamed,
} from "./shared.ts";

/** The match that a question was about. */
interface Asked {
  id: string;
  winner: Person;
  ruling: Ruling;
  reason?: string;
  /** What they were told that it would change. */
  expected: string;
}

async function organised(
  request: Request,
  context: TournamentsContext,
  found: Promise<StoredTournament>,
): Promise<StoredTournament> {
  const stored = await found;
  await requireOrganiser(request, context, stored);
  return stored;
}

export const start: Subcommand<TournamentsContext> = {
  data: subcommand("start", "command.tournament.start"),

  async run(request, context) {
    const { ref } = await organised(request, context, tournamentHere(request, context));
    request.requirePosting();
    const { tournament, card } = await context.tournaments.start(request, ref.tournamentId);
    return startedView(await request.sayAloud(card), tournament);
  },
};

export const result: Subcommand<TournamentsContext> = {
  data: subcommand(
    "result",
    "command.tournament.result",
    userOption("winner", "command.tournament.result.winner").setRequired(true),
    integerOption("round", "command.tournament.result.round").setMinValue(1),
    textOption("score", "command.tournament.result.score"),
    textOption("reason", "command.tournament.result.reason"),
    tournamentOption,
  ),

  async run(request, context) {
    const { tournamentId: id } = (await organised(request, context, tournamentMeant(request, context))).ref;
    const winner = request.person("winner") as Person;
    const typed = request.string("score");
    const ruling = {
      winnerId: winner.id,
      round: request.integer("round"),
      score: typed ? parseScores(typed) : undefined,
    };
    const award = await context.tournaments.previewAward(request, id, ruling);
    const asked: Asked = {
      id,
      winner,
      ruling: { ...ruling, round: award.at.round },
      reason: request.string("reason"),
      expected: effectOf(award),
    };
    return awardQuestion(request.say, context.confirmations.ask(request, asked), award, award.isInPlay);
  },

  suggest: tournamentsNamed,

  buttons: confirmButtons<TournamentsContext, Asked>(
    "tournament-result",
    async (request, context, { id, winner, ruling, reason, expected }) => {
      await organised(request, context, context.tournaments.get(request.guildId, id));
      const award = await context.tournaments.award(request, id, ruling, expected);
      const news = awardView(await request.sayAloud(), id, award, { winner, by: request.user, reason });
      return {
        ...answeredView(request.say("tournament.result.done")),
        followUp: announced(request, context, award, news),
      };
    },
  ),
};

export const stop: Subcommand<TournamentsContext> = {
  data: subcommand("stop", "command.tournament.stop", tournamentOption),

  async run(request, context) {
    const { ref, tournament } = await organised(request, context, tournamentMeant(request, context, true));
    const after = stopped(tournament);
    return stopQuestion(
      request.say,
      context.confirmations.ask(request, { id: ref.tournamentId, rounds: completeRounds(after) }),
      after,
    );
  },

  suggest: (request, context) => tournamentsNamed(request, context, true),

  buttons: confirmButtons<TournamentsContext, { id: string; rounds: number }>(
    "tournament-stop",
    async (request, context, { id, rounds }) => {
      await organised(request, context, context.tournaments.get(request.guildId, id));
      await context.tournaments.stop(request, id, rounds);
      return answeredView(request.say("tournament.stop.done"));
    },
  ),
};
