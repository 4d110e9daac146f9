// What a tournament asks of its tables, and how it counts their results.

import type { Person } from "../../../platform/basics/person.ts";
import {
  absentSides,
  act,
  isInPlay,
  isPerson,
  type Moment,
  positionOf,
  seatedTable,
  seatOf,
  sideOf,
  type Table,
  type TournamentMatch,
  type TournamentOrder,
} from "../../dominoes/rules/index.ts";
import { hasWithdrawal, isToBePlayed, sidesOf, withOutcome, withWalkover } from "./matches.ts";
import type { Entrant, MatchNumber, Outcome, Pairing, Tournament } from "./tournament.ts";
import { pairingAt, withEntrant } from "./tournament.ts";

/** Ends a table with no result. */
export const BREAK_OFF: TournamentOrder = { kind: "award", side: null };

/** A match's table has only one possible id, so it cannot be seated twice. No id is a prefix of another. */
export function tableIdOf(tournamentId: string, { round, table }: MatchNumber): string {
  return `${tournamentId}r${round}t${String(table).padStart(2, "0")}`;
}

function withdrawnAt(tournament: Tournament, at: MatchNumber): Entrant[] {
  return sidesOf(tournament, at).filter(({ isWithdrawn }) => isWithdrawn);
}

/** A match needs a table even if one side has withdrawn, as the other side must turn up to win by forfeit. */
export function needsTable(tournament: Tournament, at: MatchNumber): boolean {
  return isToBePlayed(tournament, at) && withdrawnAt(tournament, at).length < 2;
}

/**
 * Makes a match's table. A side that has withdrawn since the pairing leaves it at once, so the other side gets a last
 * call.
 */
export function tableFor(tournamentId: string, tournament: Tournament, at: MatchNumber, moment: Moment): Table {
  const { rules, name } = tournament;
  const sides = sidesOf(tournament, at).map(({ people }) => people);
  const people = Array.from({ length: rules.seats }, (_, seat) => sides[sideOf(rules, seat)]?.[seat >> 1] as Person);
  const table = seatedTable(rules, people, { tournamentId, name, ...at }, moment);
  const order = withdrawalFrom(tournament, at, table);
  return order ? act(table, order, moment).table : table;
}

/** What a table must do to be in step with its tournament, if anything. */
export function orderFor(tournament: Tournament, at: MatchNumber, table: Table): TournamentOrder | undefined {
  if (table.isClosed) return undefined;
  if (!isToBePlayed(tournament, at)) {
    const { outcome, givenBy } = pairingAt(tournament, at) as Pairing;
    const side = acrossSeating(table, outcome?.winner ?? null);
    return { kind: "award", side, by: ifKnown(outcome ? givenBy : tournament.stoppedBy) };
  }
  // Only a league's table has a lobby.
  const isTooLate = tournament.league?.isTimeUp || hasWithdrawal(tournament, at);
  if (!isInPlay(table)) return isTooLate ? BREAK_OFF : undefined;
  const isTimeUp = tournament.rounds[at.round - 1]?.isTimeUp && table.match.start.finalHand === undefined;
  return withdrawalFrom(tournament, at, table) ?? (isTimeUp ? { kind: "time-up" } : undefined);
}

/** Only the member who withdrew or was removed leaves the table, so that their partner is not blamed. */
function withdrawalFrom(tournament: Tournament, at: MatchNumber, table: Table): TournamentOrder | undefined {
  const withdrawn = withdrawnAt(tournament, at);
  const userIds = withdrawn
    .flatMap(({ people, leaver }) => people.filter(({ id }, member) => !id || member === (leaver ?? member)))
    .map(({ id }) => id)
    .filter((id) => seatOf(table, id) !== null);
  const by = withdrawn.find(({ people }) => people.some(({ id }) => userIds.includes(id)))?.removedBy;
  return userIds.length > 0 ? { kind: "withdraw", userIds, by: ifKnown(by) } : undefined;
}

function ifKnown(who: Person | undefined): Person | undefined {
  return who?.id ? who : undefined;
}

/** If both sides have withdrawn, the match gets no table and both lose it. */
export function withoutTable(tournament: Tournament, at: MatchNumber, now: number): Tournament {
  if (!isToBePlayed(tournament, at) || needsTable(tournament, at)) return tournament;
  return withWalkover(tournament, at, [false, false], now);
}

/** Turns a table's side into its match's, or the other way round. They differ when a league's second side opened it. */
function acrossSeating({ leagueMatch }: Table, side: number | null): number | null {
  return side === null ? null : side ^ (leagueMatch?.openerSide ?? 0);
}

/** By the match's sides. */
export function scoresAt(table: Table | undefined): number[] {
  const scores = table?.match ? positionOf(table.match).scores : [0, 0];
  return table?.leagueMatch?.openerSide ? scores.toReversed() : scores;
}

/** A finished table's result, by the match's sides. */
export function outcomeAt(table: Table): Outcome {
  const { result, rules, seats } = table;
  const winner = result?.ranks?.indexOf(0) ?? null;
  const how = result?.ending === "played" ? "played" : "forfeit";
  const hasMoved = seats.some((one, seat) => sideOf(rules, seat) === winner && isPerson(one) && one.hasMoved);
  return {
    winner: acrossSeating(table, winner),
    how,
    scores: scoresAt(table),
    ...(how === "forfeit" && winner !== null && !hasMoved && { isWalkover: true }),
  };
}

/** Counts a table's result, unless its match has one already. A side that never came is withdrawn. */
export function withResultOf(before: Tournament, table: Table, now: number): Tournament {
  const at = table.tournamentMatch as TournamentMatch;
  if (!isToBePlayed(before, at)) return before;
  const { entrants } = pairingAt(before, at) as Pairing;
  return absentSides(table).reduce(
    (tournament, side) => withEntrant(tournament, entrants[side] as number, { isWithdrawn: true }),
    withOutcome(before, at, outcomeAt(table), now),
  );
}
