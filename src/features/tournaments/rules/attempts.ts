// Playing a league match online: its table, and which side has tried to play it.

import type { LeagueMatch, Table } from "../../dominoes/rules/index.ts";
import { wasSeen } from "../../dominoes/rules/index.ts";
import type { SideInMatch } from "./matches.ts";
import { isSameMatch, isToBePlayed, withOutcome } from "./matches.ts";
import { outcomeAt } from "./tables.ts";
import type { Attempt, MatchNumber, Tournament } from "./tournament.ts";

const DAYS_FOR_A_CLAIM = 2;

export function attemptAt({ attempts = [] }: Tournament, at: MatchNumber): Attempt | undefined {
  return attempts.find((one) => isSameMatch(one, at));
}

function withAttempt(tournament: Tournament, { round, table }: MatchNumber, change: Partial<Attempt>): Tournament {
  const attempt = { round, table, days: [[], []], ...attemptAt(tournament, { round, table }), ...change };
  const others = (tournament.attempts ?? []).filter((one) => !isSameMatch(one, attempt));
  // A decided match's attempt is of no more use once it has no table to close.
  const attempts = [...others, attempt].filter((one) => one.tableId || isToBePlayed(tournament, one));
  return { ...tournament, attempts };
}

export function withTable(tournament: Tournament, at: MatchNumber, tableId: string | undefined): Tournament {
  return withAttempt(tournament, at, { tableId });
}

/** Notes that a side tried to play on the day with this number. */
export function withTry(tournament: Tournament, at: SideInMatch, day: number): Tournament {
  const { days = [[], []] } = attemptAt(tournament, at) ?? {};
  const own = days[at.side] ?? [];
  if (own.includes(day) || own.length >= DAYS_FOR_A_CLAIM) return tournament;
  return withAttempt(tournament, at, { days: days.with(at.side, [...own, day]) });
}

/** By side. */
export function hasTriedTwice(tournament: Tournament, at: MatchNumber): boolean[] {
  return (attemptAt(tournament, at)?.days ?? [[], []]).map(({ length }) => length >= DAYS_FOR_A_CLAIM);
}

/** Those whose tables may have to be closed, as their matches are decided or the league's time is up. */
export function attemptsToClose(tournament: Tournament): Attempt[] {
  const { attempts = [], league } = tournament;
  return attempts.filter((one) => one.tableId && (league?.isTimeUp || !isToBePlayed(tournament, one)));
}

/** Counts the end of a league match's table. One with no winner decides nothing, but whoever came has tried to play. */
export function withLeagueResult(before: Tournament, table: Table, day: number, now: number): Tournament {
  const at = table.leagueMatch as LeagueMatch;
  const fromTable = (side: number): number => side ^ at.openerSide;
  if (!isToBePlayed(before, at)) return withTable(before, at, undefined);
  const { winner, scores, ...rest } = outcomeAt(table);
  if (winner === null) {
    const came = [0, 1].filter((side) => wasSeen(table, side));
    const tried = came.reduce((so, side) => withTry(so, { ...at, side: fromTable(side) }, day), before);
    return withTable(tried, at, undefined);
  }
  const outcome = { ...rest, winner: fromTable(winner), scores: at.openerSide ? scores.toReversed() : scores };
  return withTable(withOutcome(before, at, outcome, now), at, undefined);
}
