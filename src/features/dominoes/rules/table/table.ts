// A table is a match and the people seated at it. Only `act` changes a table.

import type { Person } from "../../../../platform/basics/person.ts";
import type { Random } from "../../../../platform/basics/random.ts";
import type { Problem } from "../../../../platform/basics/refusal.ts";
import { Refusal } from "../../../../platform/basics/refusal.ts";
import type { Badge } from "../../../servers/rules/index.ts";
import type { Level } from "../computer/computer.ts";
import { type Match, positionOf } from "../match/log.ts";
import type { Rules } from "../match/rules.ts";
import { sideOf } from "../match/rules.ts";

/**
 * Once the match has begun, a player keeps their seat whatever they do. A forgotten player has an empty id and name.
 */
export interface SeatedPlayer extends Person {
  /** How many of this player's turns in a row the computer has played. */
  missedTurns: number;
  /** The player has been at the table since their last missed turn. */
  isBack?: boolean;
  /** The player has opened their hand in this match. */
  hasLooked?: boolean;
  /**
   * Since their last move, the player has come back once from being away. Coming back again does not cancel a forfeit.
   */
  hasComeBack?: boolean;
  /** The player has made a move of their own in this match. */
  hasMoved?: boolean;
  hasLeft?: boolean;
  /**
   * The order in which players forfeit. It is set at a player's first missed turn, or when they leave a match in play.
   */
  forfeitOrder?: number;
  /** The player's side was behind when `forfeitOrder` was set. Only then does a partner who stayed share the loss. */
  wasBehind?: boolean;
  /** The latest hand whose result the player has dismissed. */
  readHand?: number;
}

/** Someone who has been asked to take a seat, and has not answered. They are not seated. */
export interface Invitee extends Person {
  seat: number;
  /** The same opener has pinged this person lately, so this invitation does not ping them. */
  isQuiet?: boolean;
  /** An earlier invitation to this table has pinged them, so a later one only names them. */
  wasPinged?: boolean;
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
  /**
   * "awarded" is a result given by a tournament's organiser, and "forfeit" is any other win that was not played out.
   * "called-off" and "abandoned" count for nobody.
   */
  ending: (typeof ENDINGS)[number];
  /** By side: how many sides came above it. Null if the match counts for nobody. */
  ranks: number[] | null;
  /** The result counts in its tournament, but in nobody's career. */
  isUnrated?: boolean;
  ratings?: RatingChange[];
  /** The badges that this match earned, for the seats that earned any. */
  badges?: { seat: number; earned: Badge[] }[];
}

/** Which match of which tournament a table is for. Its round and its table count from 1. */
export interface TournamentMatch {
  tournamentId: string;
  name: string;
  round: number;
  table: number;
  /** Pips has tried to ping all the players of this match. */
  isCalled?: boolean;
  /** Discord did not accept that ping, so the player who leads needs a ping of their own. */
  isUnheard?: boolean;
  /**
   * The side that would win but has never come to the table. Play has stopped, and that side has one turn's time to
   * open its hand.
   */
  lastCall?: number;
}

/** Which match of which league an ordinary table is for. Its seats are held for that match's players. */
export interface LeagueMatch extends Pick<TournamentMatch, "tournamentId" | "name" | "round" | "table"> {
  /** Which of the match's two sides opened the table, and so is the table's first side. */
  openerSide: number;
}

/** A table without its match. None of this is secret. */
export interface Seating {
  rules: Rules;
  level: Level;
  isSlow?: boolean;
  /** It is where Pips cannot post by itself, so the computer never moves for anyone who is seated. */
  isUnpaced?: boolean;
  /** At such a table, this turn's time has run out. It can still be played, until someone who waits makes a claim. */
  isStalled?: boolean;
  /** A quick match against the computer, which has no lobby and no public message. */
  isQuick?: boolean;
  /** The `turnCount` of the latest hint in this match, if one was asked for. */
  hintedTurn?: number;
  tournamentMatch?: TournamentMatch;
  leagueMatch?: LeagueMatch;
  seats: Seat[];
  /** Null once the opener has left, and at a tournament's table, where Pips seats everyone. */
  openerSeat: number | null;
  /** `invited` and `declined` are kept only until the deal. */
  invited?: Invitee[];
  declined?: Person[];
  /** When the holds on the invitees' seats end. The field is removed once that time has passed. */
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
  /** How many matches this table had before the current one. Each match has its own message. */
  rematches: number;
  /** Counts moves, deals and rematches at this table. A move's button works only while the count is unchanged. */
  turnCount: number;
  turnBeganAt: number;
  /** When this turn's clock started. It does not start until its player has been told of the turn. */
  toldAt?: number;
  /** Counts the times that a player had to be told of a turn again, as each needs a new ping. */
  retellings?: number;
  /** When a person last did anything here. */
  touchedAt: number;
  /** An idle table is kept open until this time, to make up for time when Pips could not answer. */
  keptUntil?: number;
}

export interface Table extends Seating {
  /** Null until the seats are full. */
  match: Match | null;
}

/** The time and the randomness that a change needs. They are passed in, so that the rules stay pure. */
export interface Moment {
  now: number;
  random: Random;
}

/** Each match at a table has its own id, which stays in use after the table has closed. */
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

/** The ids of everyone who is seated at the table or invited to it. */
export function seatedOrInvitedIds(table: Seating): string[] {
  return table.isClosed ? [] : [...peopleAt(table), ...(table.invited ?? [])].map(({ id }) => id);
}

/** Everyone whose id or name the table stores. */
export function namedAt({ seats, invited = [], declined = [], closedBy }: Seating): Person[] {
  return [...seats.filter(isPerson), ...invited, ...declined, ...(closedBy ? [closedBy] : [])];
}

/** The match of a night or a league that this table is for. */
export function tournamentOf({
  tournamentMatch,
  leagueMatch,
}: Partial<Seating>): TournamentMatch | LeagueMatch | undefined {
  return tournamentMatch ?? leagueMatch;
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

/** Who must act next: the player whose turn it is, or the side that has been given a last call. */
export function awaitedAt(table: Table): SeatedPlayer[] {
  const [next, side] = [mover(table), table.tournamentMatch?.lastCall];
  if (isInPlay(table) && side !== undefined) return peopleOn(table, side);
  return isPerson(next) ? [next] : [];
}

export function waitsFor(table: Table, userId: string): boolean {
  return awaitedAt(table).some(({ id }) => id === userId);
}

/** Whether nobody else is seated, so that this person could close the table just by leaving. */
export function isAloneAt(table: Seating, userId: string): boolean {
  return peopleAt(table).every(({ id }) => id === userId);
}

/** Whether this person could leave for another table without costing anybody a match. */
export function isFreeToJoin(table: Table, userId: string): boolean {
  return table.match ? isFinished(table) : isAloneAt(table, userId);
}
