// A table: who sits where, round a match. Only `act` changes it.

import type { Person } from "../../../../platform/basics/person.ts";
import type { Random } from "../../../../platform/basics/random.ts";
import type { Problem } from "../../../../platform/basics/refusal.ts";
import { Refusal } from "../../../../platform/basics/refusal.ts";
import type { Level } from "../computer/computer.ts";
import { type Match, positionOf } from "../match/log.ts";
import type { Rules } from "../match/rules.ts";
import { sideOf } from "../match/rules.ts";

/** Once the match has begun the seat stays theirs, whatever they do. Someone forgotten has no id and no name. */
export interface SeatedPlayer extends Person {
  /** How many of their turns in a row the computer has played. */
  missedTurns: number;
  /** They have been at the table since the last of those. */
  isBack?: boolean;
  /** They have opened their hand in this match. */
  hasLooked?: boolean;
  /** Since their last move, they have come back once after going. A second time does not count. */
  hasComeBack?: boolean;
  /** They have made a move of their own in this match. */
  hasMoved?: boolean;
  hasLeft?: boolean;
  /** Orders those who go: it is given at the first of their missed turns, or as they leave a match in play. */
  forfeitOrder?: number;
  /** Their side was behind at that moment. Only then does a partner who stayed share the loss. */
  wasBehind?: boolean;
  /** The latest hand whose result they have put away. */
  readHand?: number;
}

/** Someone who has been asked to take a seat, and has not answered. They are not seated. */
export interface Invitee extends Person {
  seat: number;
  /** The same opener has pinged them lately, so this invitation does not. */
  isQuiet?: boolean;
}

/** Null is a lobby's free seat. */
export type Seat = SeatedPlayer | "computer" | null;

/** What a rated match did for the person in this seat. */
export interface RatingChange {
  seat: number;
  rating: number;
  change: number;
  hasForfeited: boolean;
}

export const ENDINGS = ["played", "forfeit", "awarded", "called-off", "abandoned"] as const;

export interface Result {
  /** "awarded" is by a tournament's organiser, and "forfeit" any other win not played out. The last two count for nobody. */
  ending: (typeof ENDINGS)[number];
  /** By side: how many sides came above it. Null if the match counts for nobody. */
  ranks: number[] | null;
  /** It counts in its tournament, and in nobody's career. */
  isUnrated?: boolean;
  ratings?: RatingChange[];
}

/** Which match of which tournament a table is for. Its round and its table count from 1. */
export interface TournamentMatch {
  tournamentId: string;
  name: string;
  round: number;
  table: number;
  /** Pips has tried to ping all its players. */
  isCalled?: boolean;
  /** Discord did not take that call, so whoever leads needs a ping of their own. */
  isUnheard?: boolean;
  /** A side that would win, but has not been seen. Play has stopped, and it has one turn's time to open its hand. */
  lastCall?: number;
}

/** All of a table but its match, which is what anyone may know of it. */
export interface Seating {
  rules: Rules;
  level: Level;
  isSlow?: boolean;
  tournamentMatch?: TournamentMatch;
  seats: Seat[];
  /** Null once they have left, and where Pips seated everyone. */
  openerSeat: number | null;
  /** These two only until the deal. */
  invited?: Invitee[];
  declined?: Person[];
  /** Until when the seats of the invited are held. It is taken away when that time has passed. */
  heldUntil?: number;
  /** When a slow lobby closes. */
  openUntil?: number;
  /** The hand that was dealt again from a new secret, after a restore. */
  restoredHand?: number;
  /** Null until the match has ended. */
  result: Result | null;
  /** A closed table is kept only until its messages say so. */
  isClosed?: boolean;
  /** At a tournament's table: whoever stopped the tournament, gave the result or removed a player. */
  closedBy?: Person;
  /** How many matches came before this one. Each has a message of its own. */
  rematches: number;
  /** Counts moves, deals and rematches at this table. A move's button is for one count only. */
  turnCount: number;
  turnBeganAt: number;
  /** When this turn's clock started. It does not start until its player has been told of the turn. */
  toldAt?: number;
  /** Counts the times that a player had to be told of a turn again, as each needs a new ping. */
  retellings?: number;
  /** When a person last did anything here. */
  touchedAt: number;
  /** An untouched table stays until then, to make up for time when Pips could not answer. */
  keptUntil?: number;
}

export interface Table extends Seating {
  /** Null until the seats are full. */
  match: Match | null;
}

/** The time and the chance that a change needs, as the core has neither. */
export interface Moment {
  now: number;
  random: Random;
}

/** A table's matches have ids of their own, which outlast it. */
export function matchIdOf(tableId: string, { rematches }: Pick<Seating, "rematches">): string {
  return `${tableId}-${rematches}`;
}

export function tableError(why: Extract<Problem, { kind: "table" }>["why"]): Refusal {
  return new Refusal({ kind: "table", why } as Problem);
}

/** A person's seat, whether or not they have left it. */
export function isPerson(seat: Seat | undefined): seat is SeatedPlayer {
  return typeof seat === "object" && seat !== null;
}

/** Null for anyone who is not seated now. */
export function seatOf({ seats }: Seating, userId: string): number | null {
  const seat = seats.findIndex((one) => isPerson(one) && one.id === userId && !one.hasLeft);
  return seat < 0 ? null : seat;
}

export function requireSeat(table: Seating, userId: string): number {
  const seat = seatOf(table, userId);
  if (seat === null) throw tableError("not-seated");
  return seat;
}

export function withSeatedPlayer(table: Table, seat: number, change: Partial<SeatedPlayer>): Table {
  return { ...table, seats: table.seats.with(seat, { ...(table.seats[seat] as SeatedPlayer), ...change }) };
}

export function peopleAt({ seats }: Seating): SeatedPlayer[] {
  return seats.filter(isPerson).filter(({ hasLeft }) => !hasLeft);
}

/** The ids of those whom it seats or invites. */
export function expectedAt(table: Seating): string[] {
  return table.isClosed ? [] : [...peopleAt(table), ...(table.invited ?? [])].map(({ id }) => id);
}

/** Everyone whose id or name it holds. */
export function namedAt({ seats, invited = [], declined = [], closedBy }: Seating): Person[] {
  return [...seats.filter(isPerson), ...invited, ...declined, ...(closedBy ? [closedBy] : [])];
}

export function isFinished({ result }: Seating): boolean {
  return result !== null;
}

export function isInPlay(table: Table): table is Table & { match: Match } {
  return table.match !== null && table.result === null;
}

export function isRated({ seats }: Seating): boolean {
  return seats.every(isPerson);
}

/** Who is to move, while a match is in play. The computer has the seat of anyone who has left. */
export function mover(table: Table): Seat {
  const seat =
    isInPlay(table) && table.tournamentMatch?.lastCall === undefined
      ? (table.seats[positionOf(table.match).turn] ?? null)
      : null;
  return isPerson(seat) && seat.hasLeft ? "computer" : seat;
}

export function peopleOn(table: Seating, side: number): SeatedPlayer[] {
  return peopleAt(table).filter((one) => sideOf(table.rules, table.seats.indexOf(one)) === side);
}

/** Who must act next: the mover, or a side that has had its last call. */
export function awaitedAt(table: Table): SeatedPlayer[] {
  const [next, side] = [mover(table), table.tournamentMatch?.lastCall];
  if (isInPlay(table) && side !== undefined) return peopleOn(table, side);
  return isPerson(next) ? [next] : [];
}

export function waitsFor(table: Table, userId: string): boolean {
  return awaitedAt(table).some(({ id }) => id === userId);
}

/** Such a person could close the table by leaving it. */
export function isAloneAt(table: Seating, userId: string): boolean {
  return peopleAt(table).every(({ id }) => id === userId);
}

/** Getting up to join another table would cost nobody a match. */
export function isFreeToJoin(table: Table, userId: string): boolean {
  return table.match ? isFinished(table) : isAloneAt(table, userId);
}
