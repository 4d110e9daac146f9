// How a league goes from its start to its end.

import { DAY_MS, HOUR_MS } from "../../../platform/basics/time.ts";
import type { Uptime } from "../../../platform/basics/uptime.ts";
import { downtimeSince } from "../../../platform/basics/uptime.ts";
import { attemptAt, hasTriedTwice } from "./attempts.ts";
import { hasWithdrawal, unplayed, withWalkover } from "./matches.ts";
import { answerDueAt, openReport, openReports, withReportsDue } from "./reports.ts";
import { leagueSchedule } from "./schedule.ts";
import { endedAs } from "./standings.ts";
import type { League, MatchNumber, Pairing, Report, Tournament } from "./tournament.ts";
import { isInLastRound } from "./tournament.ts";
import { withForfeits } from "./withdrawals.ts";

/** An end whose last reminder Discord will not take waits this long. */
const UNTOLD_WAIT_MS = 14 * DAY_MS;
/** A last reminder that comes late still leaves this long to play. */
const LEAST_NOTICE_MS = 23 * HOUR_MS;

/** The organiser has this long to settle a dispute, however near the end it comes. */
const SETTLE_WITHIN_MS = DAY_MS;

export type StartedLeague = Tournament & { days: number; league: League };

export function isLeague(tournament: Tournament): tournament is StartedLeague {
  return tournament.league !== undefined;
}

/** Fixes the whole schedule, and opens the first round. */
export function startLeague(tournament: Tournament, days: number, now: number): Tournament {
  const upcoming = leagueSchedule(tournament.entrants.length, tournament.roundCount);
  const league = { upcoming, startedAt: now, openedAt: now, endsAt: now + (upcoming.length + 1) * days * DAY_MS };
  return withRoundOpened({ ...tournament, days, league, roundCount: upcoming.length, seenAt: now }, now);
}

export function opensAt({ days, league }: StartedLeague, round: number): number {
  return league.startedAt + (round - 1) * days * DAY_MS;
}

/** When the next round opens, or else the league ends. */
export function nextStageAt(tournament: StartedLeague): number {
  return isInLastRound(tournament) ? tournament.league.endsAt : opensAt(tournament, tournament.rounds.length + 1);
}

/** A round that is open for a day or less has no reminder. */
function reminderAt(tournament: StartedLeague): number {
  const [{ league, rounds }, time] = [tournament, nextStageAt(tournament) - DAY_MS];
  return league.remindedIn !== rounds.length && time > league.openedAt ? time : Number.POSITIVE_INFINITY;
}

/** The matches of the latest round's reminder: those that nobody has played or reported. */
export function toBeRemindedOf(tournament: StartedLeague): MatchNumber[] {
  const { league, rounds } = tournament;
  if (league.remindedIn !== rounds.length || league.isTimeUp) return [];
  return unplayed(tournament).filter((at) => !openReport(tournament, at) && !hasWithdrawal(tournament, at));
}

export function reminderName({ rounds }: Tournament): string {
  return `${rounds.length}:reminder`;
}

/** The end, if the last reminder were given now. */
export function endsAtIfReminded({ league }: StartedLeague, now: number): number {
  return Math.max(league.endsAt, now + LEAST_NOTICE_MS);
}

/** Nobody loses a match by an end that they were not reminded of. */
function closesAt(tournament: StartedLeague): number {
  if (!isInLastRound(tournament) || tournament.league.isTimeUp) return Number.POSITIVE_INFINITY;
  const isUntold = toBeRemindedOf(tournament).length > 0 && !tournament.told?.includes(reminderName(tournament));
  return tournament.league.endsAt + (isUntold ? UNTOLD_WAIT_MS : 0);
}

/** Whether every match has a result, but for those to come that a withdrawal has decided. */
function isPlayedOut(tournament: StartedLeague): boolean {
  const isOut = (entrant: number): boolean => tournament.entrants[entrant]?.isWithdrawn === true;
  return unplayed(tournament).length === 0 && tournament.league.upcoming.flat().every((pair) => pair.some(isOut));
}

/** Once time is up, only a table, a report or a fresh dispute holds the end back. */
function finishesAt(tournament: StartedLeague): number {
  if (isPlayedOut(tournament)) return 0;
  if (!tournament.league.isTimeUp) return Number.POSITIVE_INFINITY;
  const holds = unplayed(tournament).map((at) => {
    const { tableId, disputedAt = 0 } = attemptAt(tournament, at);
    return tableId || openReport(tournament, at) ? Number.POSITIVE_INFINITY : disputedAt + SETTLE_WITHIN_MS;
  });
  return Math.max(...holds);
}

export function leagueDueAt(tournament: StartedLeague): number {
  const opening = isInLastRound(tournament) ? Number.POSITIVE_INFINITY : nextStageAt(tournament);
  const reports = openReports(tournament).map(answerDueAt);
  return Math.min(opening, reminderAt(tournament), closesAt(tournament), finishesAt(tournament), ...reports);
}

/** Does what time has made due, or gives the same tournament. */
export function tickLeague(before: StartedLeague, now: number, uptime: Uptime): Tournament {
  let tournament = withForfeits(withReportsDue(withDowntime(before, now, uptime), now), now) as StartedLeague;
  while (!isInLastRound(tournament) && (now >= nextStageAt(tournament) || isPlayedOut(tournament)))
    tournament = withForfeits(withRoundOpened(tournament, now), now) as StartedLeague;
  if (now >= reminderAt(tournament)) tournament = withLeague(tournament, { remindedIn: tournament.rounds.length });
  if (now >= closesAt(tournament)) tournament = withLeague(tournament, { isTimeUp: true });
  if (now < finishesAt(tournament)) return tournament;
  const decide = (so: Tournament, at: MatchNumber): Tournament => withWalkover(so, at, hasTriedTwice(so, at), now);
  return endedAs(unplayed(tournament).reduce(decide, { ...tournament, seenAt: now }), "finished");
}

/** Rounds keep their dates, but the end and the time to answer a report are put off by any time that Pips was down. */
function withDowntime(tournament: StartedLeague, now: number, uptime: Uptime): StartedLeague {
  const { seenAt, league, reports } = tournament;
  const lostMs = downtimeSince(seenAt, uptime);
  if (lostMs === 0) return tournament;
  const putOff = (one: Report): Report =>
    one.toldAt ? { ...one, toldAt: one.toldAt + downtimeSince(Math.max(seenAt, one.toldAt), uptime) } : one;
  const endsAt = league.endsAt + lostMs;
  return withLeague({ ...tournament, seenAt: now, reports: reports?.map(putOff) }, { endsAt });
}

function withRoundOpened(tournament: StartedLeague, now: number): StartedLeague {
  const [pairs = [], ...upcoming] = tournament.league.upcoming;
  const round = { pairings: pairs.map((entrants) => ({ entrants, outcome: null })), bye: null, endsAt: null };
  const opened = { ...tournament, rounds: [...tournament.rounds, round], seenAt: now };
  // However late the last round opens, it gets its whole time.
  const endsAt = Math.max(tournament.league.endsAt, now + 2 * tournament.days * DAY_MS);
  return withLeague(opened, { upcoming, openedAt: now, endsAt });
}

export function withLeague(tournament: StartedLeague, change: Partial<League>): StartedLeague {
  return { ...tournament, league: { ...tournament.league, ...change } };
}

/** Every round's matches: those that have opened, and then those to come. */
export function wholeSchedule({ rounds, league }: Tournament): Pairing[][] {
  const upcoming = (league?.upcoming ?? []).map((pairs) => pairs.map((entrants) => ({ entrants, outcome: null })));
  return [...rounds.map(({ pairings }) => pairings), ...upcoming];
}
