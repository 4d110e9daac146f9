// Between a tournament and its tables: what it asks of them, and what it makes of their results.

import type { Person } from "../../person.ts";
import type { Order } from "../act.ts";
import { hasGone } from "../going.ts";
import { positionOf } from "../match/log.ts";
import { sideOf } from "../match/rules.ts";
import { seatedTable } from "../seating.ts";
import { type Fixture, isInPlay, isPerson, type Moment, peopleOn, type Table } from "../table.ts";
import { withOutcome } from "./rounds.ts";
import type { MatchNumber, Outcome, Pairing, Tournament } from "./tournament.ts";
import { pairingAt, withEntrant } from "./tournament.ts";

/** A match's table has one possible id, so it cannot be seated twice. None is the start of another. */
export function tableIdOf(tournamentId: string, { round, table }: MatchNumber): string {
  return `${tournamentId}r${round}t${String(table).padStart(2, "0")}`;
}

/** The latest round's matches. */
export function matchesOf({ rounds }: Tournament): MatchNumber[] {
  return (rounds.at(-1)?.pairings ?? []).map((_, at) => ({ round: rounds.length, table: at + 1 }));
}

export function isToBePlayed(tournament: Tournament, at: MatchNumber): boolean {
  return !tournament.ending && pairingAt(tournament, at)?.outcome === null;
}

export function withdrawnSides(tournament: Tournament, at: MatchNumber): number[] {
  const { entrants } = pairingAt(tournament, at) as Pairing;
  return [0, 1].filter((side) => tournament.entrants[entrants[side] as number]?.isWithdrawn);
}

export function tableFor(tournamentId: string, tournament: Tournament, at: MatchNumber, moment: Moment): Table {
  const { rules, name, entrants } = tournament;
  const sides = (pairingAt(tournament, at) as Pairing).entrants.map((entrant) => entrants[entrant]?.people ?? []);
  const people = Array.from({ length: rules.seats }, (_, seat) => sides[sideOf(rules, seat)]?.[seat >> 1] as Person);
  return seatedTable(rules, people, { tournamentId, name, ...at }, moment);
}

/** What a table must do to be in step with its tournament, if anything. */
export function orderFor(tournament: Tournament, at: MatchNumber, table: Table): Order | undefined {
  if (!isInPlay(table)) return undefined;
  if (!isToBePlayed(tournament, at)) return { kind: "award", side: pairingAt(tournament, at)?.outcome?.winner ?? null };
  const sides = withdrawnSides(tournament, at);
  const userIds = sides.flatMap((side) => peopleOn(table, side).map(({ id }) => id));
  if (userIds.length > 0) return { kind: "withdraw", userIds };
  const isTimeUp = tournament.rounds[at.round - 1]?.isTimeUp && table.match.start.finalHand === undefined;
  return isTimeUp ? { kind: "time-up" } : undefined;
}

/** For a match that has no table, and a side that has withdrawn. */
export function withWalkover(tournament: Tournament, at: MatchNumber, now: number): Tournament {
  const [side, other] = withdrawnSides(tournament, at);
  if (side === undefined || !isToBePlayed(tournament, at)) return tournament;
  return withOutcome(tournament, at, { winner: other ? null : 1 - side, how: "forfeit", scores: [0, 0] }, now);
}

/** Counts a table's result, unless its match has one already. Whoever went without a move is withdrawn. */
export function withResultOf(before: Tournament, table: Table, now: number): Tournament {
  const [at, { result, match, rules, seats }] = [table.fixture as Fixture, table];
  if (!isToBePlayed(before, at)) return before;
  const outcome: Outcome = {
    winner: result?.ranks?.indexOf(0) ?? null,
    how: result?.ending === "played" ? "played" : "forfeit",
    scores: match ? positionOf(match).scores : [0, 0],
  };
  const { entrants } = pairingAt(before, at) as Pairing;
  return seats.reduce(
    (tournament: Tournament, sitter, seat) =>
      isPerson(sitter) && hasGone(sitter) && !sitter.hasMoved
        ? withEntrant(tournament, entrants[sideOf(rules, seat)] as number, { isWithdrawn: true })
        : tournament,
    withOutcome(before, at, outcome, now),
  );
}
