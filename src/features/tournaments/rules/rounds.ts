// How a tournament goes from its start to its end.

import type { PostingPermission } from "../../../platform/basics/channel.ts";
import type { Person } from "../../../platform/basics/person.ts";
import type { Random } from "../../../platform/basics/random.ts";
import { DAY_MS, MINUTE_MS } from "../../../platform/basics/time.ts";
import type { Uptime } from "../../../platform/basics/uptime.ts";
import { downtimeSince } from "../../../platform/basics/uptime.ts";
import { withListClosed } from "./entries.ts";
import { nextRound } from "./pairing.ts";
import { endedAs } from "./standings.ts";
import type { MatchNumber, Outcome, Pairing, Round, Tournament } from "./tournament.ts";
import { entrantOf, hasStarted, isInLastRound, pairingAt, tournamentError, withRound } from "./tournament.ts";

const START_WITHIN_MS = 14 * DAY_MS;
const HELD_UP_AT_MOST_MS = 14 * DAY_MS;
export const BETWEEN_ROUNDS_MS = MINUTE_MS;

export function start(tournament: Tournament, random: Random): Tournament {
  return withNextRound(withListClosed(tournament, random));
}

function withNextRound(tournament: Tournament): Tournament {
  const round = nextRound(tournament);
  return round ? { ...tournament, rounds: [...tournament.rounds, round] } : endedAs(tournament, "finished");
}

/** The minutes run from when the last table has been seated, so that the seating costs nobody any. */
export function withRoundBegun(tournament: Tournament, threadIds: (string | undefined)[], now: number): Tournament {
  const { rounds, minutes } = tournament;
  const pairings = (rounds.at(-1) as Round).pairings.map((one, at) => ({ ...one, threadId: threadIds[at] }));
  return withRound({ ...tournament, seenAt: now }, rounds.length, { pairings, endsAt: now + minutes * MINUTE_MS });
}

export function withOutcome(tournament: Tournament, at: MatchNumber, outcome: Outcome, now: number): Tournament {
  return withPairing(tournament, at, { outcome }, now);
}

function withPairing(tournament: Tournament, at: MatchNumber, change: Partial<Pairing>, now: number): Tournament {
  const round = tournament.rounds[at.round - 1] as Round;
  const pairings = round.pairings.with(at.table - 1, { ...(pairingAt(tournament, at) as Pairing), ...change });
  const overAt = round.overAt ?? (pairings.every((one) => one.outcome) ? now : undefined);
  return withRound(tournament, at.round, { pairings, overAt });
}

/** Someone's match in that round, or in the latest, and their side in it. */
export function matchOf(tournament: Tournament, userId: string, wanted?: number): MatchNumber & { side: number } {
  const rounds = tournament.rounds.filter(({ isVoid }) => !isVoid);
  const [entrant, round] = [entrantOf(tournament, userId), wanted ?? rounds.length];
  const { pairings, bye } = rounds[round - 1] ?? {};
  if (!pairings) throw tournamentError("no-such-round");
  if (entrant === bye) throw tournamentError("had-bye");
  const at = pairings.findIndex(({ entrants }) => entrants.includes(entrant));
  if (at < 0) throw tournamentError("no-match");
  return { round, table: at + 1, side: (pairings[at] as Pairing).entrants.indexOf(entrant) };
}

/** A `result`: its match and winning side, and the tournament on either side of it. */
export interface Award {
  at: MatchNumber & { side: number };
  before: Tournament;
  after: Tournament;
}

/** The result that it replaces and the title that follows, as text that can be compared. */
export function effectOf({ at, before, after }: Award): string {
  return JSON.stringify([pairingAt(before, at)?.outcome, after.final?.champions]);
}

/**
 * The organiser's `result`. `scores` are those of the match, if it is still in play. Giving a match back to the side
 * that won it at the table restores that result.
 */
export function award(
  before: Tournament,
  at: MatchNumber & { side: number },
  scores: number[],
  now: number,
  by?: Person,
): Tournament {
  const { outcome, overruled = outcome?.how === "awarded" ? undefined : (outcome ?? undefined) } = pairingAt(
    before,
    at,
  ) as Pairing;
  if (outcome?.winner === at.side) throw tournamentError("already-won");
  const change: Partial<Pairing> =
    overruled?.winner === at.side
      ? { outcome: overruled, overruled: undefined }
      : { outcome: { winner: at.side, how: "awarded", scores: outcome?.scores ?? scores }, overruled };
  const tournament = withPairing(before, at, { ...change, givenBy: by && { id: by.id, name: by.name } }, now);
  return tournament.ending ? endedAs(tournament, tournament.ending) : tournament;
}

/** The same tournament, unless its last round has all its results. */
export function finishedIfDone(tournament: Tournament): Tournament {
  const isDone = !tournament.ending && isInLastRound(tournament) && !isInRound(tournament);
  return isDone ? endedAs(tournament, "finished") : tournament;
}

export function isInRound(tournament: Tournament): boolean {
  return hasStarted(tournament) && tournament.rounds.at(-1)?.overAt === undefined;
}

/** With no `by`, Pips itself gives up. */
export function stop(before: Tournament, by?: Person): Tournament {
  if (before.ending) throw tournamentError("over");
  const tournament = isInRound(before) ? withRound(before, before.rounds.length, { isVoid: true }) : before;
  const stoppedBy = by && { id: by.id, name: by.name };
  return endedAs({ ...tournament, stoppedBy }, completeRounds(tournament) > 0 ? "stopped" : "called-off");
}

export function completeRounds({ rounds }: Tournament): number {
  return rounds.filter(({ overAt, isVoid }) => overAt !== undefined && !isVoid).length;
}

/** When the card is called off, the minutes are up, the next round is seated, or Pips gives up waiting. */
export function dueAt({ rounds, roundCount, createdAt, ending }: Tournament): number | null {
  const round = rounds.at(-1);
  if (ending) return null;
  if (!round) return createdAt + START_WITHIN_MS;
  if (round.overAt !== undefined) return round.overAt + (rounds.length === roundCount ? 0 : BETWEEN_ROUNDS_MS);
  if (round.heldUp) return round.heldUp.since + HELD_UP_AT_MOST_MS;
  return round.isTimeUp ? null : round.endsAt;
}

/**
 * Does what time has made due, or gives the same tournament. `heldUpBy` is
 * given while a table waits because Pips cannot tell its player, and has the permissions that Pips is known to lack.
 */
export function tick(before: Tournament, now: number, uptime: Uptime, heldUpBy?: PostingPermission[]): Tournament {
  const tournament = withHoldUp(withTimeKept(before, now, uptime), now, heldUpBy);
  const { rounds } = tournament;
  const [round, due] = [rounds.at(-1), dueAt(tournament)];
  if (due === null || now < due) return tournament;
  if (!round || round.heldUp) return stop(tournament);
  if (round.overAt === undefined) return withRound(tournament, rounds.length, { isTimeUp: true });
  return isInLastRound(tournament) ? finishedIfDone(tournament) : withNextRound(tournament);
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
  const { rounds, seenAt } = tournament;
  const endsAt = isInRound(tournament) && !rounds.at(-1)?.heldUp ? dueAt(tournament) : null;
  const lostMs = downtimeSince(seenAt, uptime);
  if (endsAt === null || lostMs === 0) return tournament;
  return withRound({ ...tournament, seenAt: now }, rounds.length, { endsAt: endsAt + lostMs });
}
