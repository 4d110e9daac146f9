// A table: who sits where, round a match. `seating.ts` and `turns.ts` change it.

import type { Person } from "../person.ts";
import type { Random } from "../random.ts";
import type { TableProblem } from "../refusal.ts";
import { Refusal } from "../refusal.ts";
import type { Level } from "./computer/computer.ts";
import type { Rules } from "./match/rules.ts";
import type { Match } from "./match/state.ts";
import type { RatingChange } from "./records/career.ts";

export interface Sitter extends Person {
  /** How many of their turns in a row the computer has played. */
  missedTurns: number;
  /** They have been at the table since the last of those. */
  isBack?: boolean;
  /** False while their seat is only kept for a rematch that they have not taken up. */
  isReady: boolean;
}

export interface Leaver extends Person {
  seat: number;
  /** The table's count as they left: the seat's moves up to it are theirs. An older table has none. */
  turnCount?: number;
}

/** Null is a free seat or, once the match is won, that of someone who has left. */
export type Seat = Sitter | "computer" | null;

export interface Table {
  rules: Rules;
  level: Level;
  seats: Seat[];
  /** Null once they have left. */
  openerSeat: number | null;
  /** Null until the seats are full. */
  match: Match | null;
  /** Those who have left since the match began, in that order. Someone forgotten has no id and no name. */
  departed: Leaver[];
  /** What the match did to the ratings, if it has ended and was rated. */
  ratings?: RatingChange[];
  /** How many matches came before this one. Each has a message of its own. */
  rematches: number;
  /** Counts moves and deals at this table, across rematches. A move's button is for one count only. */
  turnCount: number;
  turnBeganAt: number;
  /** When a person last did anything here. */
  touchedAt: number;
}

/** The time and the chance that a change needs, as the core has neither. */
export interface Moment {
  now: number;
  random: Random;
}

export function tableError(why: TableProblem): Refusal {
  return new Refusal({ kind: "table", why });
}

export function isPerson(seat: Seat | undefined): seat is Sitter {
  return typeof seat === "object" && seat !== null;
}

export function seatOf({ seats }: Table, userId: string): number | null {
  const seat = seats.findIndex((one) => isPerson(one) && one.id === userId);
  return seat < 0 ? null : seat;
}

export function peopleAt({ seats }: Table): Sitter[] {
  return seats.filter(isPerson);
}

export function isFinished({ match }: Table): boolean {
  return match !== null && match.winner !== null;
}

/** Who is to move, while a match is in play. */
export function mover({ match, seats }: Table): Seat {
  return match && match.winner === null ? (seats[match.turn] ?? null) : null;
}

/** A seat that is kept for someone who has not yet taken up the rematch. */
export function isKept(seat: Seat | undefined): boolean {
  return isPerson(seat) && !seat.isReady;
}

/** A seat that play is waiting for. */
export function isUnfilled(seat: Seat): boolean {
  return !seat || isKept(seat);
}

export function isBetweenMatches(table: Table, userId: string): boolean {
  return isFinished(table) || isKept(table.seats[seatOf(table, userId) ?? -1]);
}

/** With nobody left who has asked to play, a table closes. */
export function isDeserted(table: Table): boolean {
  return !peopleAt(table).some(({ isReady }) => isReady);
}

/** But for kept seats. Such a person could close the table by leaving it. */
export function isAloneAt(table: Table, userId: string): boolean {
  return peopleAt(table).every(({ id, isReady }) => id === userId || !isReady);
}
