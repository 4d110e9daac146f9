// Who has gone from a match, and the result that follows from that.

import { positionOf } from "./match/log.ts";
import { seatsOn, sideCount, sideOf } from "./match/rules.ts";
import type { Result, Seating, Sitter, Table } from "./table.ts";
import { isInPlay, isPerson, isRated, seatOf } from "./table.ts";

const GONE_AFTER = 2;
const STAYED = Number.POSITIVE_INFINITY;

/** Only a move of their own ends this. */
export function missedLastTurns({ missedTurns }: Sitter): boolean {
  return missedTurns >= GONE_AFTER;
}

/** Getting up from a match that has ended is not going. */
export function hasGone(sitter: Sitter): boolean {
  return sitter.goingOrder !== undefined && (sitter.hasLeft === true || missedLastTurns(sitter));
}

export function nextGoingOrder({ seats }: Seating): number {
  return 1 + Math.max(0, ...seats.filter(isPerson).map(({ goingOrder = 0 }) => goingOrder));
}

/** For each side, the order in which it went. Against the computer, no side goes. */
function goingOrders(table: Seating): number[] {
  const orderOf = (seat: number): number => {
    const sitter = table.seats[seat];
    return (isRated(table) && isPerson(sitter) && hasGone(sitter) && sitter.goingOrder) || STAYED;
  };
  const { rules } = table;
  return Array.from({ length: sideCount(rules) }, (_, side) => Math.min(...seatsOn(rules, side).map(orderOf)));
}

export function sidesLeft(table: Seating): number[] {
  return goingOrders(table).flatMap((order, side) => (order === STAYED ? [side] : []));
}

export function mayClaim(table: Table, userId: string): boolean {
  const [seat, [side, another]] = [seatOf(table, userId), sidesLeft(table)];
  return isInPlay(table) && seat !== null && side === sideOf(table.rules, seat) && another === undefined;
}

/** Whether someone has gone without a move of their own. */
export function hasNoShow(table: Seating): boolean {
  return isRated(table) && table.seats.filter(isPerson).some((one) => hasGone(one) && !one.hasMoved);
}

/** The result of a match in play, if it ended now. */
export function resultNow(table: Table & { match: object }): Result {
  // In a tournament, every match needs a result: a no-show loses, and if both sides have gone, both do.
  if (table.fixture ? sidesLeft(table).length === 0 : hasNoShow(table)) return { ending: "called-off", ranks: null };
  const [{ scores, winner }, orders] = [positionOf(table.match), goingOrders(table)];
  if (winner === null && orders.every((order) => order === STAYED)) return { ending: "abandoned", ranks: null };
  // Sides that stayed come first, by score, and then the others from the last to go.
  const merits = orders.map((order, side) => (order === STAYED ? (scores[side] ?? 0) : -1 / order));
  const ranks = merits.map((merit) => merits.filter((other) => other > merit).length);
  const ending = winner !== null && ranks[winner] === 0 ? "played" : "forfeit";
  return { ending, ranks, ...(hasNoShow(table) && { isUnrated: true }) };
}
