// A tournament's matches: whose they are, which are still to be played, and giving one its result.

import type { Entrant, MatchNumber, Outcome, Pairing, Round, Tournament } from "./tournament.ts";
import { entrantOf, hasStarted, idsOn, isTakingPart, pairingAt, tournamentError, withRound } from "./tournament.ts";

/** A match, and one of its two sides. */
export type SideInMatch = MatchNumber & { side: number };

export function isSameMatch(one: MatchNumber, other: MatchNumber): boolean {
  return one.round === other.round && one.table === other.table;
}

/** One round's matches, or the latest's. */
export function matchesOf({ rounds }: Tournament, round: number = rounds.length): MatchNumber[] {
  return (rounds[round - 1]?.pairings ?? []).map((_, at) => ({ round, table: at + 1 }));
}

export function isToBePlayed(tournament: Tournament, at: MatchNumber): boolean {
  return !tournament.ending && pairingAt(tournament, at)?.outcome === null;
}

/** The matches that have no result, the earliest first. */
export function unplayed(tournament: Tournament): MatchNumber[] {
  return tournament.rounds
    .flatMap((_, at) => matchesOf(tournament, at + 1))
    .filter((at) => isToBePlayed(tournament, at));
}

export function sidesOf(tournament: Tournament, at: MatchNumber): Entrant[] {
  return (pairingAt(tournament, at) as Pairing).entrants.map((entrant) => tournament.entrants[entrant] as Entrant);
}

/** The person's side in that match, or -1. */
export function sideIn(tournament: Tournament, at: MatchNumber, userId: string): number {
  return (pairingAt(tournament, at) as Pairing).entrants.indexOf(entrantOf(tournament, userId));
}

export function hasWithdrawal(tournament: Tournament, at: MatchNumber): boolean {
  return sidesOf(tournament, at).some(({ isWithdrawn }) => isWithdrawn);
}

/** The matches that this person could play now, the earliest first. */
export function waitingFor(tournament: Tournament, userId: string): SideInMatch[] {
  if (tournament.league?.isTimeUp) return [];
  return unplayed(tournament)
    .map((at) => ({ ...at, side: sideIn(tournament, at, userId) }))
    .filter((at) => at.side >= 0 && !hasWithdrawal(tournament, at));
}

/** Someone's match in that round, or in the latest, and their side in it. */
export function matchOf(tournament: Tournament, userId: string, wanted?: number): SideInMatch {
  const rounds = tournament.rounds.filter(({ isVoid }) => !isVoid);
  const entrant = entrantOf(tournament, userId);
  const round = wanted ?? (tournament.league ? likelyRound(tournament, entrant) : rounds.length);
  const { pairings, bye } = rounds[round - 1] ?? {};
  if (!pairings) throw tournamentError("no-such-round");
  if (entrant === bye) throw tournamentError("had-bye");
  const at = pairings.findIndex(({ entrants }) => entrants.includes(entrant));
  if (at < 0) throw tournamentError("no-match");
  return { round, table: at + 1, side: (pairings[at] as Pairing).entrants.indexOf(entrant) };
}

/** In a league, the round of an entrant's earliest match with no result, or else of their latest match. */
function likelyRound({ rounds }: Tournament, entrant: number): number {
  const own = rounds.map(({ pairings }) => pairings.find(({ entrants }) => entrants.includes(entrant)));
  return own.findIndex((one) => one?.outcome === null) + 1 || own.findLastIndex(Boolean) + 1 || rounds.length;
}

/** The match that a player means to play or report: that round's, or their earliest with no result. */
export function matchToPlay(tournament: Tournament, userId: string, round?: number): SideInMatch {
  if (tournament.ending) throw tournamentError("over");
  if (!hasStarted(tournament)) throw tournamentError("not-started");
  if (!isTakingPart(tournament, userId)) throw tournamentError("not-a-player");
  if (round !== undefined && round > tournament.rounds.length) throw tournamentError("round-not-open");
  if (tournament.league?.isTimeUp) throw tournamentError("time-up");
  const own = waitingFor(tournament, userId).find((at) => at.round === (round ?? at.round));
  if (own) return own;
  if (round === undefined) throw tournamentError("nothing-waiting");
  const hadMatch = matchesOf(tournament, round).some((at) => sideIn(tournament, at, userId) >= 0);
  throw tournamentError(hadMatch ? "has-result" : "sat-out");
}

export function withOutcome(tournament: Tournament, at: MatchNumber, outcome: Outcome, now: number): Tournament {
  return withPairing(tournament, at, { outcome }, now);
}

export function withPairing(
  tournament: Tournament,
  at: MatchNumber,
  change: Partial<Pairing>,
  now: number,
): Tournament {
  const round = tournament.rounds[at.round - 1] as Round;
  const pairings = round.pairings.with(at.table - 1, { ...(pairingAt(tournament, at) as Pairing), ...change });
  const overAt = round.overAt ?? (pairings.every((one) => one.outcome) ? now : undefined);
  return withRound(tournament, at.round, { pairings, overAt, ...(round.quietSince && { quietSince: now }) });
}

/** Gives a match that was never played to the only side with a claim to it. If both or neither have one, both lose. */
export function withWalkover(tournament: Tournament, at: MatchNumber, hasClaim: boolean[], now: number): Tournament {
  const winner = hasClaim[0] === hasClaim[1] ? null : hasClaim.indexOf(true);
  const outcome: Outcome = { winner, how: "forfeit", scores: [0, 0], ...(winner !== null && { isWalkover: true }) };
  return withOutcome(tournament, at, outcome, now);
}

/** The ids of everyone in those matches, each once. */
export function playersOf(tournament: Tournament, matches: MatchNumber[]): string[] {
  return idsOn(tournament, [...new Set(matches.flatMap((at) => pairingAt(tournament, at)?.entrants ?? []))]);
}
