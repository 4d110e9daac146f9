// How a tournament goes from its start to its end.

import type { PostingPermission } from "../../../platform/basics/channel.ts";
import type { Person } from "../../../platform/basics/person.ts";
import type { Random } from "../../../platform/basics/random.ts";
import { DAY_MS, MINUTE_MS } from "../../../platform/basics/time.ts";
import type { Uptime } from "../../../platform/basics/uptime.ts";
import { downtimeSince } from "../../../platform/basics/uptime.ts";
import { withLatecomersEntered, withListClosed } from "./entries.ts";
import { isLeague, leagueDueAt, startLeague, tickLeague } from "./league.ts";
import type { SideInMatch } from "./matches.ts";
import { unplayed, withPairing } from "./matches.ts";
import { nextRound } from "./pairing.ts";
import { bySide, openReport, reportedOutcome } from "./reports.ts";
import { endedAs } from "./standings.ts";
import type { Outcome, Pairing, Round, Tournament } from "./tournament.ts";
import { hasStarted, isInLastRound, pairingAt, seatsItsTables, tournamentError, withRound } from "./tournament.ts";
import { forfeitsOwed, withForfeits } from "./withdrawals.ts";

const START_WITHIN_MS = 14 * DAY_MS;
const HELD_UP_AT_MOST_MS = 14 * DAY_MS;
export const BETWEEN_ROUNDS_MS = MINUTE_MS;

/** A night in person that has had no result for this long is stopped. */
const QUIET_AT_MOST_MS = DAY_MS;

export function start(before: Tournament, random: Random, now: number): Tournament {
  const tournament = withListClosed(before, random);
  if (tournament.days) return startLeague(tournament, tournament.days, now);
  const { length } = tournament.entrants;
  const enough = Math.max(3, Math.ceil(Math.log2(length)));
  return withNextRound({ ...tournament, roundCount: Math.min(tournament.roundCount ?? enough, length - 1) }, now);
}

function withNextRound(before: Tournament, now: number): Tournament {
  const entered = withLatecomersEntered(before);
  const round = nextRound(entered);
  if (!round) return endedAs(entered, "finished");
  const tournament = { ...entered, rounds: [...entered.rounds, round] };
  if (!tournament.isInPerson) return tournament;
  return withRound(withRoundBegun(tournament, [], now), tournament.rounds.length, { quietSince: now });
}

/** The minutes run from when the last table has been seated, so that the seating costs nobody any. */
export function withRoundBegun(tournament: Tournament, threadIds: (string | undefined)[], now: number): Tournament {
  const { rounds, minutes } = tournament;
  const pairings = (rounds.at(-1) as Round).pairings.map((one, at) => ({ ...one, threadId: threadIds[at] }));
  return withRound({ ...tournament, seenAt: now }, rounds.length, { pairings, endsAt: now + minutes * MINUTE_MS });
}

/** A `result`: its match and winning side, and the tournament on either side of it. */
export interface Award {
  at: SideInMatch;
  before: Tournament;
  after: Tournament;
}

/** The result that it replaces, any real score and the title that follows, as text that can be compared. */
export function effectOf({ at, before, after }: Award): string {
  const { how, scores } = pairingAt(after, at)?.outcome ?? {};
  return JSON.stringify([pairingAt(before, at)?.outcome, how === "reported" && scores, after.final?.champions]);
}

/** What the organiser says of a match. */
export interface Decision {
  by?: Person;
  /** Its real score, the winner's first. */
  score?: [number, number];
}

/**
 * The organiser's `result`. `scores` are those of the match, if it is still in play. Giving a match back to the side
 * that won it at the table restores that result.
 */
export function award(
  before: Tournament,
  at: SideInMatch,
  scores: number[],
  now: number,
  { by, score }: Decision = {},
): Tournament {
  const { outcome, givenBy, ...pairing } = pairingAt(before, at) as Pairing;
  const wasGiven = outcome?.how === "awarded" || (outcome?.how === "reported" && givenBy);
  const overruled = pairing.overruled ?? (wasGiven ? undefined : (outcome ?? undefined));
  // With no score of the organiser's, a waiting report that names the same winner gives it.
  const agreed = openReport(before, at)?.scores;
  const real = score ? bySide(at.side, ...score) : agreed && reportedOutcome(agreed).winner === at.side && agreed;
  const given: Outcome = real
    ? reportedOutcome(real)
    : { winner: at.side, how: "awarded", scores: outcome?.scores ?? scores };
  const hasScore = outcome?.how === "played" || outcome?.how === "reported";
  if (outcome?.winner === at.side && (!score || (hasScore && outcome.scores.join() === given.scores.join())))
    throw tournamentError("already-won");
  const isGivenBack = !score && overruled?.winner === at.side;
  const change: Partial<Pairing> = isGivenBack
    ? { outcome: overruled, overruled: undefined }
    : { outcome: given, overruled };
  const tournament = withPairing(before, at, { ...change, givenBy: by && { id: by.id, name: by.name } }, now);
  return tournament.ending ? endedAs(tournament, tournament.ending) : tournament;
}

/** The same tournament, unless its last round has begun and every match has its result. */
export function finishedIfDone(tournament: Tournament): Tournament {
  const isDone = !tournament.ending && isInLastRound(tournament) && unplayed(tournament).length === 0;
  return isDone ? endedAs(tournament, "finished") : tournament;
}

export function isInRound(tournament: Tournament): boolean {
  return hasStarted(tournament) && tournament.rounds.at(-1)?.overAt === undefined;
}

/** With no `by`, Pips itself gives up. A league keeps every result, as any of its rounds may still lack one. */
export function stop(before: Tournament, by?: Person): Tournament {
  if (before.ending) throw tournamentError("over");
  const tournament =
    isInRound(before) && !before.league ? withRound(before, before.rounds.length, { isVoid: true }) : before;
  const stoppedBy = by && { id: by.id, name: by.name };
  return endedAs({ ...tournament, stoppedBy }, resultsIn(tournament) > 0 ? "stopped" : "called-off");
}

/** How many results count. */
export function resultsIn({ rounds }: Tournament): number {
  return rounds.flatMap(({ pairings, isVoid }) => (isVoid ? [] : pairings)).filter(({ outcome }) => outcome).length;
}

export function completeRounds({ rounds }: Tournament): number {
  return rounds.filter(({ overAt, isVoid }) => overAt !== undefined && !isVoid).length;
}

/** When the card is called off, the minutes are up, the next round is seated, or Pips gives up waiting. */
export function dueAt(tournament: Tournament): number | null {
  const { rounds, roundCount, createdAt, ending } = tournament;
  const round = rounds.at(-1);
  if (ending) return null;
  if (!round) return createdAt + START_WITHIN_MS;
  if (forfeitsOwed(tournament).length > 0) return 0;
  if (isLeague(tournament)) return leagueDueAt(tournament);
  if (round.overAt !== undefined) return round.overAt + (rounds.length === roundCount ? 0 : BETWEEN_ROUNDS_MS);
  if (round.heldUp) return round.heldUp.since + HELD_UP_AT_MOST_MS;
  if (!round.isTimeUp) return round.endsAt;
  return round.quietSince === undefined ? null : round.quietSince + QUIET_AT_MOST_MS;
}

/**
 * Does what time has made due, or gives the same tournament. `heldUpBy` is
 * given while a table waits because Pips cannot tell its player, and has the permissions that Pips is known to lack.
 */
export function tick(before: Tournament, now: number, uptime: Uptime, heldUpBy?: PostingPermission[]): Tournament {
  if (isLeague(before)) return before.ending ? before : tickLeague(before, now, uptime);
  const tournament = withForfeits(withHoldUp(withTimeKept(before, now, uptime), now, heldUpBy), now);
  const { rounds } = tournament;
  const [round, due] = [rounds.at(-1), dueAt(tournament)];
  if (due === null || now < due) return tournament;
  if (!round || round.heldUp) return stop(tournament);
  if (round.overAt === undefined)
    return round.isTimeUp ? stop(tournament) : withRound(tournament, rounds.length, { isTimeUp: true });
  return isInLastRound(tournament) ? finishedIfDone(tournament) : withNextRound(tournament, now);
}

/** A round's minutes do not run while a table is held up. They are given back when it goes on. */
function withHoldUp(tournament: Tournament, now: number, missing: PostingPermission[] | undefined): Tournament {
  const { rounds, ending } = tournament;
  const { heldUp, endsAt = null } = rounds.at(-1) ?? {};
  if (ending || endsAt === null) return tournament;
  if (missing && isInRound(tournament)) {
    if (heldUp?.missing.join() === missing.join()) return tournament;
    return withRound(tournament, rounds.length, { heldUp: { since: heldUp?.since ?? now, missing } });
  }
  if (!heldUp) return tournament;
  const resumed = { heldUp: undefined, endsAt: endsAt + now - heldUp.since };
  return withRound({ ...tournament, seenAt: now }, rounds.length, resumed);
}

/** A round's minutes do not run while Pips cannot answer. */
function withTimeKept(tournament: Tournament, now: number, uptime: Uptime): Tournament {
  const { rounds, seenAt, ending } = tournament;
  const [round, lostMs] = [rounds.at(-1), downtimeSince(seenAt, uptime)];
  if (ending || lostMs === 0 || !round?.endsAt || round.overAt !== undefined || round.heldUp) return tournament;
  if (round.isTimeUp && !round.quietSince) return tournament;
  return withRound({ ...tournament, seenAt: now }, rounds.length, {
    endsAt: round.endsAt + lostMs,
    ...(round.quietSince && { quietSince: round.quietSince + lostMs }),
  });
}

/** Whether a round is being played at tables that Pips has seated, and so must keep looking at. */
export function isWatchingTables(tournament: Tournament): boolean {
  return !tournament.ending && seatsItsTables(tournament) && isInRound(tournament);
}
