// Who is forfeiting a match, by leaving or by being away, and the result that follows.

import type { Match } from "../match/log.ts";
import { positionOf } from "../match/log.ts";
import { seatsOn, sideCount, sideOf } from "../match/rules.ts";
import type { Result, SeatedPlayer, Seating, Table } from "./table.ts";
import { isInPlay, isPerson, isRated, peopleOn, seatOf, withSeatedPlayer } from "./table.ts";

const AWAY_AFTER = 2;
const STAYED = Number.POSITIVE_INFINITY;

/**
 * Whether the player has missed enough turns in a row to be away. Only a move of their own resets the count, though
 * opening their hand can excuse the missed turns.
 */
export function missedLastTurns({ missedTurns }: SeatedPlayer): boolean {
  return missedTurns >= AWAY_AFTER;
}

/** Whether missing this turn would make the player count as away. */
export function isOnLastChance({ missedTurns }: SeatedPlayer): boolean {
  return missedTurns >= AWAY_AFTER - 1;
}

/** Leaving a table after its match has ended is not a forfeit. */
export function isForfeiting(seatedPlayer: SeatedPlayer): boolean {
  return seatedPlayer.forfeitOrder !== undefined && (seatedPlayer.hasLeft === true || missedLastTurns(seatedPlayer));
}

/** What to record about the player in this seat when they first miss a turn or leave. */
export function startOfForfeit(table: Table, seat: number): Pick<SeatedPlayer, "forfeitOrder" | "wasBehind"> {
  const { scores } = positionOf(table.match as Match);
  return {
    forfeitOrder: 1 + Math.max(0, ...table.seats.filter(isPerson).map(({ forfeitOrder = 0 }) => forfeitOrder)),
    wasBehind: (scores[sideOf(table.rules, seat)] ?? 0) < Math.max(...scores),
  };
}

/** Opening their hand cancels a player's forfeit, but only once between moves of their own. */
export function comingBack(seatedPlayer: SeatedPlayer): Partial<SeatedPlayer> {
  return isForfeiting(seatedPlayer) && !seatedPlayer.hasComeBack ? { hasComeBack: true, forfeitOrder: undefined } : {};
}

/** A side that does not answer its last call forfeits, as if it had missed its turns. */
export function withLastCallMissed(before: Table, side: number): Table {
  return seatsOn(before.rules, side).reduce(withPlayerAway, before);
}

export function withPlayerAway(table: Table, seat: number): Table {
  return withSeatedPlayer(table, seat, { missedTurns: AWAY_AFTER, ...startOfForfeit(table, seat) });
}

/** Whether any of that side has opened their hand or moved. */
export function wasSeen(table: Seating, side: number): boolean {
  return peopleOn(table, side).some(({ hasLooked, hasMoved }) => hasLooked || hasMoved);
}

/**
 * Whether that side has been at the table, and has a player who did not miss their latest turn or has come back since.
 */
export function isPresent(table: Seating, side: number): boolean {
  return wasSeen(table, side) && peopleOn(table, side).some(({ missedTurns, isBack }) => missedTurns === 0 || isBack);
}

/** Whether this player stayed while their partner forfeited, at a time when their side was not behind. */
export function isSparedPartner(table: Seating, seat: number): boolean {
  const [own, partner] = [table.seats[seat], table.seats[(seat + 2) % 4]];
  const hasStayed = table.rules.partners && isPerson(own) && !isForfeiting(own);
  return hasStayed && isPerson(partner) && isForfeiting(partner) && !partner.wasBehind;
}

/** The sides that never turned up to a finished tournament match. They are withdrawn from the tournament. */
export function absentSides(table: Seating): number[] {
  const isUnanswered = table.tournamentMatch?.lastCall !== undefined && table.result?.ending === "called-off";
  const sides = noShowsAt(table).map((one) => sideOf(table.rules, table.seats.indexOf(one)));
  return [0, 1].filter((side) => isUnanswered || sides.includes(side));
}

/**
 * For each side, the order in which it forfeited, or `STAYED`. In a match against the computer, every side counts as
 * staying.
 */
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
  if (!isInPlay(table) || seat === null) return false;
  if (!table.isStalled) return side === sideOf(table.rules, seat) && another === undefined;
  const { turn } = positionOf(table.match);
  // A claim that only lets play go on may be made by a partner too.
  return wouldClaimWin(table) ? sideOf(table.rules, seat) !== sideOf(table.rules, turn) : seat !== turn;
}

/** Whether a claim against a slow player leaves one side of people. If not, it only gives their seat to the computer. */
export function wouldClaimWin(table: Seating): boolean {
  return isRated(table) && sidesLeft(table).length === 2;
}

/** The players who are forfeiting without having made a move of their own. */
export function noShowsAt(table: Seating): SeatedPlayer[] {
  return isRated(table) ? table.seats.filter(isPerson).filter((one) => isForfeiting(one) && !one.hasMoved) : [];
}

export function hasNoShow(table: Seating): boolean {
  return noShowsAt(table).length > 0;
}

/**
 * A no-show usually calls a match off. They lose it, unrated, if their side has seen a hand in a league match, or if
 * their rival was promised the win after three days.
 */
function losesAllTheSame(table: Seating, noShow: SeatedPlayer): boolean {
  if (!table.leagueMatch) return table.isUnpaced === true && !noShow.hasLeft;
  const side = seatsOn(table.rules, sideOf(table.rules, table.seats.indexOf(noShow))).map((seat) => table.seats[seat]);
  return side.filter(isPerson).some(({ hasLooked }) => hasLooked);
}

/** The result of a match in play, if it ended now. */
export function resultNow(table: Table & { match: object }): Result {
  const { scores, winner } = positionOf(table.match);
  const haveAllForfeited = sidesLeft(table).length === 0;
  // One player of each pair has forfeited, but their partners played the match to its end.
  if (table.tournamentMatch && haveAllForfeited && winner !== null && isPresent(table, winner))
    return { ending: "played", ranks: [0, 1].map((side) => Number(side !== winner)) };
  // A tournament needs a result for every match: a no-show loses, and if both sides forfeit, both lose.
  const isCalledOff = noShowsAt(table).some((one) => !losesAllTheSame(table, one));
  if (table.tournamentMatch ? haveAllForfeited : isCalledOff) return { ending: "called-off", ranks: null };
  const orders = forfeitOrders(table);
  if (winner === null && orders.every((order) => order === STAYED)) return { ending: "abandoned", ranks: null };
  // Sides that stayed rank first, by score. Among the others, a later forfeit ranks higher.
  const merits = orders.map((order, side) => (order === STAYED ? (scores[side] ?? 0) : -1 / order));
  const ranks = merits.map((merit) => merits.filter((other) => other > merit).length);
  const ending = winner !== null && ranks[winner] === 0 ? "played" : "forfeit";
  return { ending, ranks, ...(hasNoShow(table) && { isUnrated: true }) };
}
