// Moves at a table, and the clocks that run between them.

import type { Person } from "../person.ts";
import { applyMove, isLegal } from "./match/match.ts";
import type { Match, Move } from "./match/state.ts";
import type { Moment, Table } from "./table.ts";
import { isKept, isPerson, mover, peopleAt, seatOf, tableError } from "./table.ts";

export const IDLE_MS = 2 * 60_000;
export const UNTOUCHED_MS = 24 * 60 * 60_000;
/** After this many turns in a row made for them, a person is no longer taken to be waiting. */
const AWAY_AFTER = 2;

/** Notes that a seated person is here, under this name. */
export function touch(table: Table, { id, name }: Person, now: number): Table {
  const seat = seatOf(table, id);
  if (seat === null) throw tableError("not-seated");
  const seats = table.seats.with(seat, { id, name, missedTurns: 0, isReady: !isKept(table.seats[seat]) });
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
  const isAwaited =
    isPerson(idler) && peopleAt(table).some((other) => other !== idler && other.missedTurns < AWAY_AFTER);
  return isAwaited ? table.turnBeganAt + IDLE_MS : null;
}

export function playForIdler(table: Table, move: Move, moment: Moment): Table {
  const idler = mover(table);
  const seats = table.seats.map((seat) =>
    isPerson(seat) && seat === idler ? { ...seat, missedTurns: seat.missedTurns + 1 } : seat,
  );
  return play({ ...table, seats }, move, moment);
}

export function isUntouched({ touchedAt }: Table, now: number): boolean {
  return now - touchedAt >= UNTOUCHED_MS;
}
