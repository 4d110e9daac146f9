// Moves at a table, and whose turn it is.

import type { Person } from "../person.ts";
import { missedLastTurns, nextGoingOrder } from "./going.ts";
import { type Match, positionOf, withMove } from "./match/log.ts";
import { isLegal } from "./match/match.ts";
import { viewOf } from "./match/seat-view.ts";
import type { Maker, Move } from "./match/state.ts";
import { timesAt } from "./pace.ts";
import type { Sitter, Table } from "./table.ts";
import { isInPlay, isPerson, mover, peopleAt, requireSeat, seatOf, withSitter } from "./table.ts";

/** They are not waited for, and are not taken to be waiting. Any sign of life ends this. */
export function isAway(sitter: Sitter): boolean {
  return missedLastTurns(sitter) && !sitter.isBack;
}

/** Notes that a seated person is here, under this name. */
export function touch(table: Table, { id, name }: Person, now: number): Table {
  // If nobody was waiting until now, the mover's time starts now.
  const turnBeganAt = idleDeadline(table) === null ? now : table.turnBeganAt;
  return { ...withSitter(table, requireSeat(table, id), { name, isBack: true }), touchedAt: now, turnBeganAt };
}

/** Puts a hand's result away. If it is their turn at a live table, reading it has cost them none of their time. */
export function readResult(table: Table, userId: string, hand: number, now: number): Table {
  const seat = requireSeat(table, userId);
  const { readHand = 0 } = table.seats[seat] as Sitter;
  const position = table.match && positionOf(table.match);
  if (hand <= readHand || hand > (position?.lastHand?.hand ?? 0)) return table;
  const turnBeganAt = position?.turn === seat && !table.isSlow ? now : table.turnBeganAt;
  return { ...withSitter(table, seat, { readHand: hand }), turnBeganAt };
}

/** A move as a button holds it: good for one turn only. */
export interface OfferedMove extends Move {
  turnCount: number;
}

export function mayPlay(table: Table, userId: string, move: OfferedMove): boolean {
  if (!isInPlay(table) || table.turnCount !== move.turnCount) return false;
  const position = positionOf(table.match);
  return position.turn === seatOf(table, userId) && isLegal(position, move);
}

/** In a person's seat, the computer's move is a turn missed. */
export function play(before: Table, move: Move, by: Maker, now: number): Table {
  const [sitter, match] = [mover(before), before.match as Match];
  const { turn, hand } = positionOf(match);
  const table = { ...before, match: withMove(match, move, by), turnCount: before.turnCount + 1, turnBeganAt: now };
  if (!isPerson(sitter) || by === "nobody") return table;
  if (by === "person")
    return withSitter(table, turn, { missedTurns: 0, goingOrder: undefined, hasMoved: true, readHand: hand - 1 });
  const goingOrder = sitter.goingOrder ?? nextGoingOrder(table);
  return withSitter(table, turn, { missedTurns: sitter.missedTurns + 1, goingOrder, isBack: false });
}

/** When the computer will move for the person whose turn it is; null while nobody else is waiting. */
export function idleDeadline(table: Table): number | null {
  if (table.fixture && !table.fixture.isCalled) return null;
  const idler = mover(table);
  const isAwaited = isPerson(idler) && peopleAt(table).some((other) => other !== idler && !isAway(other));
  return isAwaited ? table.turnBeganAt + timesAt(table).moveMs : null;
}

export function isOverdue(table: Table, now: number): boolean {
  return now >= (idleDeadline(table) ?? Number.POSITIVE_INFINITY);
}

/** Whether the computer is to move without waiting: in its own seat, or for someone away while another waits. */
export function isComputersTurn(table: Table): boolean {
  const seat = mover(table);
  return isPerson(seat) ? isAway(seat) && idleDeadline(table) !== null : seat === "computer";
}

/** At a slow table, the move of a person who has no other. */
export function forcedMove(table: Table): Move | undefined {
  if (!table.isSlow || !isInPlay(table) || !isPerson(mover(table))) return undefined;
  const position = positionOf(table.match);
  const { moves } = viewOf(position, position.turn);
  return moves.length === 1 ? moves[0] : undefined;
}
