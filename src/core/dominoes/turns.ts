// Moves at a table, and the clocks that run between them.

import type { Person } from "../person.ts";
import { isFromWrongClock } from "../time.ts";
import { applyMove, isLegal } from "./match/match.ts";
import type { Match, Move } from "./match/state.ts";
import type { Moment, Sitter, Table } from "./table.ts";
import { isPerson, mover, peopleAt, seatOf, tableError } from "./table.ts";

export const IDLE_MS = 2 * 60_000;
export const UNTOUCHED_MS = 24 * 60 * 60_000;
/** However often Pips restarts, an untouched table is kept no longer than this. */
export const LONGEST_UNTOUCHED_MS = 7 * UNTOUCHED_MS;
const AWAY_AFTER = 2;

/** Since when Pips has been able to answer. The time before counts against nobody. */
export interface Uptime {
  since: number;
  /** The same, but overlooking short breaks. */
  steadySince: number;
}

/** Only a move of their own ends this. */
export function missedLastTurns({ missedTurns }: Sitter): boolean {
  return missedTurns >= AWAY_AFTER;
}

/** They are not waited for, and are not taken to be waiting. Any sign of life ends this. */
export function isAway(sitter: Sitter): boolean {
  return missedLastTurns(sitter) && !sitter.isBack;
}

/** Notes that a seated person is here, under this name. */
export function touch(table: Table, { id, name }: Person, now: number): Table {
  const seat = seatOf(table, id);
  if (seat === null) throw tableError("not-seated");
  const seats = table.seats.with(seat, { ...(table.seats[seat] as Sitter), id, name, isBack: true });
  // If nobody was waiting until now, the mover's two minutes start now.
  return { ...table, seats, touchedAt: now, turnBeganAt: idleDeadline(table) === null ? now : table.turnBeganAt };
}

/** A move as a button holds it: good for one turn only. */
export interface OfferedMove extends Move {
  turnCount: number;
}

export function mayPlay(table: Table, userId: string, move: OfferedMove): boolean {
  const { match, turnCount } = table;
  if (!match || turnCount !== move.turnCount) return false;
  return match.turn === seatOf(table, userId) && isLegal(match, move);
}

export function play(table: Table, move: Move, { now }: Moment): Table {
  return {
    ...table,
    match: applyMove(table.match as Match, move),
    turnCount: table.turnCount + 1,
    turnBeganAt: now,
  };
}

/** When the computer will move for the person whose turn it is; null while nobody else is waiting. */
export function idleDeadline(table: Table): number | null {
  const idler = mover(table);
  const isAwaited = isPerson(idler) && peopleAt(table).some((other) => other !== idler && !isAway(other));
  return isAwaited ? table.turnBeganAt + IDLE_MS : null;
}

/** Whether the computer is to move without waiting: in its own seat, or for someone away while another waits. */
export function isComputersTurn(table: Table): boolean {
  const seat = mover(table);
  return isPerson(seat) ? isAway(seat) && idleDeadline(table) !== null : seat === "computer";
}

export function playOwnMove(table: Table, move: Move, moment: Moment): Table {
  return play(
    withMover(table, (sitter) => ({ ...sitter, missedTurns: 0 })),
    move,
    moment,
  );
}

/** In a person's seat, this is a turn missed. */
export function playComputersMove(table: Table, move: Move, moment: Moment): Table {
  const missing = (sitter: Sitter): Sitter => ({ ...sitter, missedTurns: sitter.missedTurns + 1, isBack: false });
  return play(withMover(table, missing), move, moment);
}

function withMover(table: Table, change: (sitter: Sitter) => Sitter): Table {
  const moving = mover(table);
  return { ...table, seats: table.seats.map((seat) => (isPerson(seat) && seat === moving ? change(seat) : seat)) };
}

/** Whether the mover's clock has run through a time when Pips could not answer. */
export function wasInterrupted(table: Table, { since }: Uptime): boolean {
  return idleDeadline(table) !== null && table.turnBeganAt < since;
}

export function isUntouched({ touchedAt }: Table, now: number, { steadySince }: Uptime): boolean {
  return now - Math.max(touchedAt, steadySince) >= UNTOUCHED_MS || now - touchedAt >= LONGEST_UNTOUCHED_MS;
}

/** The table with its times brought back to now, if a wrong clock put them ahead; otherwise the same table. */
export function withTimesMended(table: Table, now: number): Table {
  if (!isFromWrongClock(Math.max(table.touchedAt, table.turnBeganAt), now)) return table;
  return { ...table, touchedAt: now, turnBeganAt: now, heldUntil: table.heldUntil && now };
}
