// Moves at a table, and whose turn it is.

import type { Person } from "../../../../platform/basics/person.ts";
import { type Match, positionOf, withMove } from "../match/log.ts";
import { isLegal } from "../match/match.ts";
import { viewOf } from "../match/seat-view.ts";
import type { Move, MovedBy } from "../match/state.ts";
import { comingBack, missedLastTurns, startOfForfeit } from "./forfeits.ts";
import { mayTakeDays, timesAt } from "./pace.ts";
import type { SeatedPlayer, Table } from "./table.ts";
import {
  awaitedAt,
  isInPlay,
  isPerson,
  mover,
  peopleAt,
  requireSeat,
  seatOf,
  waitsFor,
  withSeatedPlayer,
} from "./table.ts";

const USUALLY_TOLD_WITHIN_MS = 20_000;

/**
 * The table does not wait for a player who is away, and runs no clock for their sake. Any action at the table brings
 * them back.
 */
export function isAway(seatedPlayer: SeatedPlayer): boolean {
  return missedLastTurns(seatedPlayer) && !seatedPlayer.isBack;
}

/** Notes that a seated person is here, under this name. */
export function touch(before: Table, { id, name }: Person, now: number): Table {
  const seat = requireSeat(before, id);
  const mayComeBack = isInPlay(before) && before.tournamentMatch?.lastCall === undefined;
  const table = withSeatedPlayer(before, seat, {
    name,
    isBack: true,
    ...(isInPlay(before) && { hasLooked: true }),
    ...(mayComeBack && comingBack(before.seats[seat] as SeatedPlayer)),
  });
  // If nobody was waiting until now, the player to move has yet to be told that their clock is running.
  const hasClockBegun = hasClock(table) && !hasClock(before);
  const touched = { ...(hasClockBegun ? withNewPingNeeded(table, now) : table), touchedAt: now };
  return waitsFor(touched, id) ? withClockStarted(touched, now) : touched;
}

export function withTurnBegun(table: Table, now: number): Table {
  return { ...table, turnBeganAt: now, toldAt: undefined, isStalled: undefined };
}

/** Starts the turn's clock, unless the turn has no clock or it is already running. */
export function withClockStarted(table: Table, now: number): Table {
  return isClockWaiting(table) ? { ...table, toldAt: now } : table;
}

/** Stops the turn's clock until its player has had a new ping. */
export function withNewPingNeeded(table: Table, now: number): Table {
  return { ...withTurnBegun(table, now), retellings: (table.retellings ?? 0) + 1 };
}

/**
 * Dismisses a hand's result. If it is this player's turn at a live table, their clock restarts, so reading costs them
 * no time.
 */
export function dismissResult(table: Table, userId: string, hand: number, now: number): Table {
  const seat = requireSeat(table, userId);
  const { readHand = 0 } = table.seats[seat] as SeatedPlayer;
  const position = table.match && positionOf(table.match);
  if (hand <= readHand || hand > (position?.lastHand?.hand ?? 0)) return table;
  const toldAt = position?.turn === seat && !mayTakeDays(table) && hasClock(table) ? now : table.toldAt;
  return { ...withSeatedPlayer(table, seat, { readHand: hand }), toldAt };
}

/** A move as it is stored in a button, which is valid for one turn only. */
export interface OfferedMove extends Move {
  turnCount: number;
}

export function mayPlay(table: Table, userId: string, move: OfferedMove): boolean {
  if (!isInPlay(table) || table.turnCount !== move.turnCount) return false;
  const position = positionOf(table.match);
  return mover(table) !== null && position.turn === seatOf(table, userId) && isLegal(position, move);
}

/** A hint is offered at a choice, to someone who has the table to themselves. */
export function mayHint(table: Table, userId: string): boolean {
  if (!isInPlay(table) || table.tournamentMatch || !waitsFor(table, userId) || table.seats.filter(isPerson).length > 1)
    return false;
  const position = positionOf(table.match);
  return viewOf(position, position.turn).moves.length > 1;
}

/** Plays a move. A move that the computer makes for a person counts as a missed turn. */
export function play(before: Table, move: Move, by: MovedBy, now: number): Table {
  const [seatedPlayer, match] = [mover(before), before.match as Match];
  const { turn, hand } = positionOf(match);
  const isHinted = before.hintedTurn === before.turnCount;
  const table = {
    ...withTurnBegun(before, now),
    match: withMove(match, move, by, isHinted),
    turnCount: before.turnCount + 1,
  };
  if (!isPerson(seatedPlayer) || by === "nobody") return table;
  if (by === "person") {
    const present = { missedTurns: 0, forfeitOrder: undefined, wasBehind: undefined, hasComeBack: undefined };
    return withSeatedPlayer(table, turn, { ...present, hasMoved: true, readHand: hand - 1 });
  }
  const forfeit = seatedPlayer.forfeitOrder === undefined && startOfForfeit(before, turn);
  return withSeatedPlayer(table, turn, { missedTurns: seatedPlayer.missedTurns + 1, isBack: false, ...forfeit });
}

/**
 * A turn has a clock only while someone else is waiting. A tournament's turns always have one, as the other tables are
 * waiting.
 */
export function hasClock(table: Table): boolean {
  const [idler] = awaitedAt(table);
  if (!idler) return false;
  return table.tournamentMatch !== undefined || peopleAt(table).some((other) => other !== idler && !isAway(other));
}

export function isClockWaiting(table: Table): boolean {
  return table.toldAt === undefined && hasClock(table);
}

/** Whether the table is held up because Pips cannot tell its player that it is their turn. */
export function isUnreachable(table: Table, now: number): boolean {
  const wasRefused = table.tournamentMatch?.isUnheard === true && table.turnCount === 1;
  return isClockWaiting(table) && (wasRefused || now - table.turnBeganAt > USUALLY_TOLD_WITHIN_MS);
}

/** When the time of the person whose turn it is runs out; null while no clock runs. */
export function idleDeadline(table: Table): number | null {
  return table.toldAt !== undefined && !table.isStalled && hasClock(table)
    ? table.toldAt + timesAt(table).moveMs
    : null;
}

export function isOverdue(table: Table, now: number): boolean {
  return now >= (idleDeadline(table) ?? Number.POSITIVE_INFINITY);
}

/** Whether the computer is to move without waiting: in its own seat, or for someone away while another waits. */
export function isComputersTurn(table: Table): boolean {
  const seat = mover(table);
  return isPerson(seat) ? isAway(seat) && hasClock(table) : seat === "computer";
}

/** At a slow table, the only legal move of the person whose turn it is, if they have just one. */
export function forcedMove(table: Table): Move | undefined {
  if (!table.isSlow || !isInPlay(table) || !isPerson(mover(table))) return undefined;
  const position = positionOf(table.match);
  const { moves } = viewOf(position, position.turn);
  return moves.length === 1 ? moves[0] : undefined;
}
