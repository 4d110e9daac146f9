// A league's post for each round, its schedule, and the matches that wait for one player.

import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { footerOf, pageOf } from "../../../platform/views/pages.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { button, COLOURS, rowsOf, wideField } from "../../../platform/views/reply.ts";
import { dayOf, lines, moment, plain, shortened } from "../../../platform/views/text.ts";
import type { ListEntry } from "../../dominoes/index.ts";
import type { StartedLeague } from "../rules/league.ts";
import { opensAt, wholeSchedule } from "../rules/league.ts";
import type { SideInMatch } from "../rules/matches.ts";
import { sidesOf, unplayed } from "../rules/matches.ts";
import { openReport } from "../rules/reports.ts";
import { standingsOf } from "../rules/standings.ts";
import type { Pairing, Tournament } from "../rules/tournament.ts";
import { playersRows, playMatchButton, reportButton } from "./buttons.ts";
import { matchLine, someLines } from "./match-lines.ts";
import { shortNamesOf, termsOf, titleOf } from "./names.ts";
import { standingLine, statusLine } from "./standings.ts";

const STANDINGS_ON_A_PAGE = 10;
const MOST_OWED = 5;
const MATCHES_ON_A_PAGE = 10;
const MOST_TO_CHOOSE_FROM = 10;

export function leagueCard(say: Say, id: string, tournament: StartedLeague, wanted: number): Reply {
  const { ending, rounds } = tournament;
  const page = pageOf(say, standingsOf(tournament), STANDINGS_ON_A_PAGE, wanted, "tournament-card", id);
  const owed = unplayed(tournament).filter(({ round }) => round < rounds.length);
  return {
    embed: {
      title: titleOf(tournament),
      description: lines(
        statusLine(say, tournament),
        ...(ending ? [] : [`${lines(...roundLines(say, tournament, rounds.at(-1)?.pairings ?? []))}\n`]),
        ...page.items.map((one) => standingLine(say, tournament, one)),
      ),
      color: ending ? COLOURS.triple : COLOURS.win,
      fields:
        owed.length > 0 ? [wideField(say("league.owed"), lines(...someLines(say, tournament, owed, MOST_OWED)))] : [],
      footer: footerOf(say("tournament.key"), page),
    },
    rows: [...playersRows(say, id, tournament), ...page.rows],
  };
}

/** A round's matches, and who rests in it. */
function roundLines(say: Say, tournament: Tournament, pairings: Pairing[]): string[] {
  const resting = tournament.entrants.find((_, at) => !pairings.some(({ entrants }) => entrants.includes(at)));
  const rest = resting && !resting.isWithdrawn ? [say("league.rests", { names: shortNamesOf(say, resting) })] : [];
  return [...pairings.map((one) => matchLine(say, tournament, one)), ...rest];
}

/** With no page wanted, it shows the latest round. */
export function scheduleView(say: Say, id: string, tournament: StartedLeague, wanted?: number): Reply {
  const rounds = wholeSchedule(tournament).map((pairings, at) => ({ pairings, round: at + 1 }));
  const size = Math.floor(MATCHES_ON_A_PAGE / Math.ceil(tournament.entrants.length / 2));
  const page = pageOf(say, rounds, size, wanted ?? Math.ceil(tournament.rounds.length / size), "schedule-page", id);
  const parts = page.items.map(({ pairings, round }) =>
    lines(
      say("league.round", { round, date: dayOf(opensAt(tournament, round)) }),
      ...roundLines(say, tournament, pairings),
    ),
  );
  const end = !tournament.ending && `-# ${say("league.ends", { when: moment(say, tournament.league.endsAt) })}`;
  return {
    embed: {
      title: titleOf(tournament),
      description: lines(parts.join("\n\n"), end),
      color: COLOURS.neutral,
      footer: footerOf(termsOf(say, tournament), page),
    },
    rows: page.rows,
    isPrivate: true,
  };
}

function rivalsIn(say: Say, tournament: Tournament, at: SideInMatch): string {
  return shortNamesOf(say, sidesOf(tournament, at)[1 - at.side]);
}

/** A waiting match, as `/play` and `/domino-table list` show it. */
export function waitingEntry(say: Say, id: string, tournament: Tournament, at: SideInMatch): ListEntry {
  const text = say("league.waiting", { round: at.round, rivals: rivalsIn(say, tournament, at) });
  const report = openReport(tournament, at);
  return {
    heading: "list.league",
    text: `${plain(shortened(tournament.name, 24))} · ${text}`,
    button: report
      ? button(say("button.check-score"), ["score-show", id, report.id], ButtonStyle.Primary)
      : (tournament.isInPerson ? reportButton : playMatchButton)(say, id, at.round),
  };
}

/** For a player with several matches waiting. `action` is the handler that was pressed, which is then given a round. */
export function whichMatchView(
  say: Say,
  id: string,
  tournament: Tournament,
  waiting: SideInMatch[],
  action: string,
): Reply {
  // The latest round's is always among them.
  const shown = waiting.toSpliced(MOST_TO_CHOOSE_FROM - 1, Math.max(0, waiting.length - MOST_TO_CHOOSE_FROM));
  const texts = shown.map((at) => say("league.waiting", { round: at.round, rivals: rivalsIn(say, tournament, at) }));
  const buttons = shown.map(({ round }) =>
    button(say("league.round-button", { round }), [action, id, round], ButtonStyle.Primary),
  );
  return {
    embed: { title: say("league.which"), description: lines(...texts), color: COLOURS.neutral },
    rows: rowsOf(buttons, 3),
    isPrivate: true,
  };
}
