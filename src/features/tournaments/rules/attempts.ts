// What the sides have done about their own match: its table, their tries to play, and their reports.

import { HOUR_MS } from "../../../platform/basics/time.ts";
import type { LeagueMatch, Table } from "../../dominoes/rules/index.ts";
import type { SideInMatch } from "./matches.ts";
import { hasWithdrawal, isSameMatch, isToBePlayed, withOutcome } from "./matches.ts";
import { outcomeAt } from "./tables.ts";
import type { Attempt, MatchNumber, Tournament } from "./tournament.ts";

/** Two presses on either side of midnight are one try. */
const BETWEEN_TRIES_MS = 6 * HOUR_MS;

export function attemptAt({ attempts = [] }: Tournament, { round, table }: MatchNumber): Attempt {
  const fresh = { round, table, triedAt: [[], []], reports: [0, 0] };
  return attempts.find((one) => isSameMatch(one, fresh)) ?? fresh;
}

export function withAttempt(tournament: Tournament, at: MatchNumber, change: Partial<Attempt>): Tournament {
  const others = (tournament.attempts ?? []).filter((one) => !isSameMatch(one, at));
  const all = [...others, { ...attemptAt(tournament, at), ...change }];
  // A decided match's attempt is of no more use once it has no table to close.
  return { ...tournament, attempts: all.filter((one) => one.tableId || isToBePlayed(tournament, one)) };
}

export function withTable(tournament: Tournament, at: MatchNumber, tableId: string | undefined): Tournament {
  return withAttempt(tournament, at, { tableId });
}

/** Notes that a side tried to play. `dayBegan` is the server's last midnight. */
export function withTry(tournament: Tournament, at: SideInMatch, now: number, dayBegan: number): Tournament {
  const { triedAt } = attemptAt(tournament, at);
  const own = triedAt[at.side] ?? [];
  const isNewDay = own.every((time) => time < dayBegan && time <= now - BETWEEN_TRIES_MS);
  if (own.length > 1 || !isNewDay || !isToBePlayed(tournament, at)) return tournament;
  return withAttempt(tournament, at, { triedAt: triedAt.with(at.side, [...own, now]) });
}

/** By side. */
export function hasTriedTwice(tournament: Tournament, at: MatchNumber): boolean[] {
  return attemptAt(tournament, at).triedAt.map(({ length }) => length > 1);
}

/** Those whose tables may have to be ended, as their matches are decided, a side has withdrawn, or time is up. */
export function attemptsToClose(tournament: Tournament): Attempt[] {
  const { attempts = [], league } = tournament;
  const isOver = (at: MatchNumber): boolean => !isToBePlayed(tournament, at) || hasWithdrawal(tournament, at);
  return attempts.filter((one) => one.tableId && (league?.isTimeUp || isOver(one)));
}

/** Counts the end of a league match's table. One with no winner decides nothing. */
export function withLeagueResult(before: Tournament, table: Table, now: number): Tournament {
  const at = table.leagueMatch as LeagueMatch;
  const outcome = outcomeAt(table);
  if (outcome.winner === null || !isToBePlayed(before, at)) return withTable(before, at, undefined);
  return withTable(withOutcome(before, at, outcome, now), at, undefined);
}
