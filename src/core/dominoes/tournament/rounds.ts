// How a tournament goes from its start to its end.

import type { Random } from "../../random.ts";
import { DAY_MS, isFromWrongClock, MINUTE_MS } from "../../time.ts";
import { withListClosed } from "./entries.ts";
import { nextRound } from "./pairing.ts";
import type { MatchNumber, Outcome, Pairing, Round, Tournament } from "./tournament.ts";
import { entrantOf, hasStarted, pairingAt, tournamentError, withRound } from "./tournament.ts";

const START_WITHIN_MS = 14 * DAY_MS;
export const BETWEEN_ROUNDS_MS = MINUTE_MS;
/** Of the time before a kill, up to this much is given back too. */
export const SEEN_EVERY_MS = 15_000;

export function start(tournament: Tournament, random: Random): Tournament {
  return withNextRound(withListClosed(tournament, random));
}

function withNextRound(tournament: Tournament): Tournament {
  const round = nextRound(tournament);
  return round ? { ...tournament, rounds: [...tournament.rounds, round] } : { ...tournament, ending: "finished" };
}

/** The minutes run from when the last table has been seated, so that the seating costs nobody any. */
export function withRoundBegun(tournament: Tournament, threadIds: (string | undefined)[], now: number): Tournament {
  const { rounds, minutes } = tournament;
  const pairings = (rounds.at(-1) as Round).pairings.map((one, at) => ({ ...one, threadId: threadIds[at] }));
  return withRound({ ...tournament, seenAt: now }, rounds.length, { pairings, endsAt: now + minutes * MINUTE_MS });
}

export function withOutcome(tournament: Tournament, at: MatchNumber, outcome: Outcome, now: number): Tournament {
  const round = tournament.rounds[at.round - 1] as Round;
  const pairings = round.pairings.with(at.table - 1, { ...(pairingAt(tournament, at) as Pairing), outcome });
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

/** The organiser's `result`. `scores` are those of the match, if it is still in play. */
export function award(
  tournament: Tournament,
  at: MatchNumber & { side: number },
  scores: number[],
  now: number,
): Tournament {
  const { outcome } = pairingAt(tournament, at) as Pairing;
  if (outcome?.winner === at.side) throw tournamentError("already-won");
  return withOutcome(tournament, at, { winner: at.side, how: "awarded", scores: outcome?.scores ?? scores }, now);
}

export function stop(before: Tournament): Tournament {
  if (before.ending) throw tournamentError("over");
  const isInRound = hasStarted(before) && before.rounds.at(-1)?.overAt === undefined;
  const tournament = isInRound ? withRound(before, before.rounds.length, { isVoid: true }) : before;
  return { ...tournament, ending: completeRounds(tournament) > 0 ? "stopped" : "called-off" };
}

export function completeRounds({ rounds }: Tournament): number {
  return rounds.filter(({ overAt, isVoid }) => overAt !== undefined && !isVoid).length;
}

/** When the card is called off, the minutes are up, or the next round is seated. */
export function dueAt({ rounds, roundCount, createdAt, ending }: Tournament): number | null {
  const round = rounds.at(-1);
  if (ending) return null;
  if (!round) return createdAt + START_WITHIN_MS;
  if (round.overAt !== undefined) return round.overAt + (rounds.length === roundCount ? 0 : BETWEEN_ROUNDS_MS);
  return round.isTimeUp ? null : round.endsAt;
}

/** Does what time has made due, or gives the same tournament. Pips has been able to answer since `backAt`. */
export function tick(before: Tournament, now: number, backAt: number): Tournament {
  const tournament = withTimeKept(before, now, backAt);
  const { rounds, roundCount } = tournament;
  const [round, due] = [rounds.at(-1), dueAt(tournament)];
  if (due === null || (now < due && !isFromWrongClock(round?.overAt ?? 0, now))) return tournament;
  if (!round) return { ...tournament, ending: "called-off" };
  if (round.overAt === undefined) return withRound(tournament, rounds.length, { isTimeUp: true });
  return rounds.length === roundCount ? { ...tournament, ending: "finished" } : withNextRound(tournament);
}

/** A round's minutes do not run while Pips cannot answer. */
function withTimeKept(tournament: Tournament, now: number, backAt: number): Tournament {
  const { rounds, seenAt } = tournament;
  const endsAt = rounds.at(-1)?.overAt === undefined && hasStarted(tournament) ? dueAt(tournament) : null;
  if (endsAt === null || (backAt <= seenAt && Math.abs(now - seenAt) < SEEN_EVERY_MS)) return tournament;
  const seen = { ...tournament, seenAt: now };
  const lostMs = isFromWrongClock(seenAt, now) ? now - seenAt : Math.max(0, backAt - seenAt);
  return lostMs === 0 ? seen : withRound(seen, rounds.length, { endsAt: endsAt + lostMs });
}
