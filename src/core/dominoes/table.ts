// A table: who sits where, round a match. `seating.ts` and `turns.ts` change it.

import type { Person } from "../person.ts";
import type { Random } from "../random.ts";
import type { TableProblem } from "../refusal.ts";
import { Refusal } from "../refusal.ts";
import type { Level } from "./computer/computer.ts";
import type { Rules } from "./match/rules.ts";
import type { Match } from "./match/state.ts";

export interface Sitter extends Person {
  /** How many of their turns in a row the computer has played. */
  missedTurns: number;
  /** They have been at the table since the last of those. */
  isBack?: boolean;
}

export interface Leaver extends Person {
  seat: number;
  /** The table's count as they left: the seat's moves up to it are theirs. An older table has none. */
  turnCount?: number;
}

/** Someone who has been asked to take a seat, and has not answered. They are not seated. */
export interface Invitee extends Person {
  seat: number;
}

/** Null is an empty seat or, once the match is won, that of someone who has left. */
export type Seat = Sitter | "computer" | null;

/** What a rated match did for whoever began it in this seat. */
export interface RatingChange {
  seat: number;
  rating: number;
  change: number;
  hasForfeited: boolean;
}

export interface Table {
  rules: Rules;
  level: Level;
  seats: Seat[];
  /** Null once they have left. */
  openerSeat: number | null;
  /** Only until the deal. */
  invited?: Invitee[];
  /** Until when the seats of the invited are held. It is taken away when that time has passed. */
  heldUntil?: number;
  /** Null until the seats are full. */
  match: Match | null;
  /** Those who have left since the match began, in that order. Someone forgotten has no id and no name. */
  departed: Leaver[];
  /** What the match did to the ratings, if it has ended and was rated. */
  ratings?: RatingChange[];
  /** How many matches came before this one. Each has a message of its own. */
  rematches: number;
  /** Counts moves, deals and rematches at this table. A move's button is for one count only. */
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

/** With nobody seated, a table closes. */
export function isDeserted(table: Table): boolean {
  return peopleAt(table).length === 0;
}

/** Such a person could close the table by leaving it. */
export function isAloneAt(table: Table, userId: string): boolean {
  return peopleAt(table).every(({ id }) => id === userId);
}

/** Getting up to join another table would cost nobody a match. */
export function isFreeToJoin(table: Table, userId: string): boolean {
  return table.match ? isFinished(table) : isAloneAt(table, userId);
}
