// What the players of a league or a night in person do about their own matches.

import { answerWithTable } from "../../src/features/dominoes/index.ts";
import type { TournamentsContext } from "../../src/features/tournaments/context.ts";
import { REPORT_REVISIONS } from "../../src/features/tournaments/records.ts";
import { matchToPlay, waitingFor } from "../../src/features/tournaments/rules/matches.ts";
import { reportNamed } from "../../src/features/tournaments/rules/reports.ts";
import type { Report } from "../../src/features/tournaments/rules/tournament.ts";
import { hasStarted, seatsItsTables, tournamentError } from "../../src/features/tournaments/rules/tournament.ts";
import { MOST_SCORE, parseScore } from "../../src/features/tournaments/rules/typed-score.ts";
import type { StoredTournament } from "../../src/features/tournaments/storage.ts";
import { whichMatchView } from "../../src/features/tournaments/views/league.ts";
import { myTableView, reportedView, reportView, scoreForm } from "../../src/features/tournaments/views/reports.ts";
import type { ButtonHandler, Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { integerOption, subcommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { tournamentWith } from "./shared.ts";

type Press = ButtonHandler<TournamentsContext>;

/** A button that names no round is for the presser's waiting match. If they have several, it asks which. */
function forOwnMatch(
  handle: (request: Request, context: TournamentsContext, stored: StoredTournament, round?: number) => Promise<Reply>,
): Press {
  return async (request, context, [id = "", round]) => {
    const stored = await context.tournaments.get(request.guildId, id);
    const waiting = waitingFor(stored.tournament, request.user.id);
    if (!round && waiting.length > 1)
      return whichMatchView(request.say, id, stored.tournament, waiting, request.path[0] as string);
    return handle(request, context, stored, round ? Number(round) : undefined);
  };
}

function answerButton(answer: "confirmed" | "disputed"): Press {
  return async (request, { ownMatches, liveMessages, tournamentMessages, clock }, [id = "", reportId = ""]) => {
    const { ref, tournament, card } = await ownMatches.answer(request, id, reportId, answer);
    liveMessages.adoptAnswer(request, tournamentMessages.reportOf(ref, reportId), REPORT_REVISIONS.settled, "in place");
    const report = reportNamed(tournament, reportId) as Report;
    return { ...reportView(await request.sayAloud(card), id, tournament, report, clock.now()), inPlace: true };
  };
}

const scoreOption = (name: "ours" | "theirs") =>
  integerOption(name, `command.tournament.score.${name}`).setRequired(true).setMinValue(0).setMaxValue(MOST_SCORE);

export const score: Subcommand<TournamentsContext> = {
  data: subcommand(
    "score",
    "command.tournament.score",
    scoreOption("ours"),
    scoreOption("theirs"),
    integerOption("round", "command.tournament.score.round").setMinValue(1),
  ),

  async run(request, context) {
    const { ref } = await tournamentWith(
      request,
      context,
      request.user.id,
      (one) => hasStarted(one) && !seatsItsTables(one),
    );
    const scores = { ours: request.integer("ours") ?? 0, theirs: request.integer("theirs") ?? 0 };
    const made = await context.ownMatches.report(request, ref.tournamentId, {
      ...scores,
      round: request.integer("round"),
    });
    return reportedView(request.say, made.tournament, made.report);
  },

  buttons: {
    "report-score": forOwnMatch(async ({ say, user }, { ownMatches }, stored, round) =>
      scoreForm(say, stored.ref.tournamentId, stored.tournament, await ownMatches.reportable(stored, user.id, round)),
    ),

    async "score-form"(request, { ownMatches }, [id = "", round]) {
      const scores = {
        ours: parseScore(request.string("ours") ?? ""),
        theirs: parseScore(request.string("theirs") ?? ""),
      };
      const made = await ownMatches.report(request, id, { ...scores, round: Number(round) });
      return reportedView(request.say, made.tournament, made.report);
    },

    async "score-show"({ say, guildId }, { tournaments, clock }, [id = "", reportId = ""]) {
      const { tournament } = await tournaments.get(guildId, id);
      const report = reportNamed(tournament, reportId);
      if (!report) throw tournamentError("report-closed");
      return { ...reportView(say, id, tournament, report, clock.now()), pings: [], isPrivate: true };
    },

    "score-confirm": answerButton("confirmed"),
    "score-dispute": answerButton("disputed"),

    "league-play": forOwnMatch(async (request, context, { ref }, round) =>
      answerWithTable(request, context, await context.ownMatches.play(request, ref.tournamentId, round), "new"),
    ),

    "my-table": forOwnMatch(async ({ say, user }, _, { ref, tournament }) =>
      myTableView(say, ref.tournamentId, tournament, matchToPlay(tournament, user.id)),
    ),
  },
};
