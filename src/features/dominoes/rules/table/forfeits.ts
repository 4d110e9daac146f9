// Who has gone from a match, and the result that follows from that.

import type { Match } from "../match/log.ts";
import { positionOf } from "../match/log.ts";
import { seatsOn, sideCount, sideOf } from "../match/rules.ts";
import type { Result, SeatedPlayer, Seating, Table } from "./table.ts";
import { isInPlay, isPerson, isRated, peopleOn, seatOf, withSeatedPlayer } from "./table.ts";

const AWAY_AFTER = 2;
const STAYED = Number.POSITIVE_INFINITY;

/** Only a move of their own ends this, though opening their hand can excuse it. */
export function missedLastTurns({ missedTurns }: SeatedPlayer): boolean {
  return missedTurns >= AWAY_AFTER;
}

/** Whether missing this turn would send them away. */
export function isOnLastChance({ missedTurns }: SeatedPlayer): boolean {
  return missedTurns >= AWAY_AFTER - 1;
}

/** Getting up from a match that has ended is not going. */
export function isForfeiting(seatedPlayer: SeatedPlayer): boolean {
  return seatedPlayer.forfeitOrder !== undefined && (seatedPlayer.hasLeft === true || missedLastTurns(seatedPlayer));
}

/** What to note about the person in this seat as they begin to go. */
export function startOfForfeit(table: Table, seat: number): Pick<SeatedPlayer, "forfeitOrder" | "wasBehind"> {
  const { scores } = positionOf(table.match as Match);
  return {
    forfeitOrder: 1 + Math.max(0, ...table.seats.filter(isPerson).map(({ forfeitOrder = 0 }) => forfeitOrder)),
    wasBehind: (scores[sideOf(table.rules, seat)] ?? 0) < Math.max(...scores),
  };
}

/** Opening their hand undoes their going, but only once until they have moved. */
export function comingBack(seatedPlayer: SeatedPlayer): Partial<SeatedPlayer> {
  return isForfeiting(seatedPlayer) && !seatedPlayer.hasComeBack ? { hasComeBack: true, forfeitOrder: undefined } : {};
}

/** A side that has not answered its last call has gone, as if it had missed its turns. */
export function withLastCallMissed(before: Table, side: number): Table {
  return seatsOn(before.rules, side).reduce(
    (table, seat) => withSeatedPlayer(table, seat, { missedTurns: AWAY_AFTER, ...startOfForfeit(table, seat) }),
    before,
  );
}

/** Whether any of that side has opened their hand or moved. */
export function wasSeen(table: Seating, side: number): boolean {
  return peopleOn(table, side).some(({ hasLooked, hasMoved }) => hasLooked || hasMoved);
}

/** Whether any of that side has been at the table, and has not slept through their latest turn. */
export function isPresent(table: Seating, side: number): boolean {
  return wasSeen(table, side) && peopleOn(table, side).some(({ missedTurns, isBack }) => missedTurns === 0 || isBack);
}

/** Whether one of a side went while their partner stayed, and the side was not behind then. */
export function isSparedPartner(table: Seating, seat: number): boolean {
  const [own, partner] = [table.seats[seat], table.seats[(seat + 2) % 4]];
  const hasStayed = table.rules.partners && isPerson(own) && !isForfeiting(own);
  return hasStayed && isPerson(partner) && isForfeiting(partner) && !partner.wasBehind;
}

/** The sides that a finished tournament match shows never to have come. They are withdrawn. */
export function absentSides(table: Seating): number[] {
  const isUnanswered = table.tournamentMatch?.lastCall !== undefined && table.result?.ending === "called-off";
  const sides = noShowsAt(table).map((one) => sideOf(table.rules, table.seats.indexOf(one)));
  return [0, 1].filter((side) => isUnanswered || sides.includes(side));
}

/** For each side, the order in which it went. Against the computer, no side goes. */
function forfeitOrders(table: Seating): number[] {
  const orderOf = (seat: number): number => {
    const seatedPlayer = table.seats[seat];
    return (
      (isRated(table) && isPerson(seatedPlayer) && isForfeiting(seatedPlayer) && seatedPlayer.forfeitOrder) || STAYED
    );
  };
  const { rules } = table;
  return Array.from({ length: sideCount(rules) }, (_, side) => Math.min(...seatsOn(rules, side).map(orderOf)));
}

export function sidesLeft(table: Seating): number[] {
  return forfeitOrders(table).flatMap((order, side) => (order === STAYED ? [side] : []));
}

export function mayClaim(table: Table, userId: string): boolean {
  const [seat, [side, another]] = [seatOf(table, userId), sidesLeft(table)];
  return isInPlay(table) && seat !== null && side === sideOf(table.rules, seat) && another === undefined;
}

/** Those who have gone without a move of their own. */
export function noShowsAt(table: Seating): SeatedPlayer[] {
  return isRated(table) ? table.seats.filter(isPerson).filter((one) => isForfeiting(one) && !one.hasMoved) : [];
}

export function hasNoShow(table: Seating): boolean {
  return noShowsAt(table).length > 0;
}

/** The result of a match in play, if it ended now. */
export function resultNow(table: Table & { match: object }): Result {
  const { scores, winner } = positionOf(table.match);
  const hasAllGone = sidesLeft(table).length === 0;
  // Each pair has lost a member, but their partners have played it out.
  if (table.tournamentMatch && hasAllGone && winner !== null && isPresent(table, winner))
    return { ending: "played", ranks: [0, 1].map((side) => Number(side !== winner)) };
  // In a tournament, every match needs a result: a no-show loses, and if both sides have gone, both do.
  if (table.tournamentMatch ? hasAllGone : hasNoShow(table)) return { ending: "called-off", ranks: null };
  const orders = forfeitOrders(table);
  if (winner === null && orders.every((order) => order === STAYED)) return { ending: "abandoned", ranks: null };
  // Sides that stayed come first, by score, and then the others from the last to go.
  const merits = orders.map((order, side) => (order === STAYED ? (scores[side] ?? 0) : -1 / order));
  const ranks = merits.map((merit) => merits.filter((other) => other > merit).length);
  const ending = winner !== null && ranks[winner] === 0 ? "played" : "forfeit";
  return { ending, ranks, ...(hasNoShow(table) && { isUnrated: true }) };
}
