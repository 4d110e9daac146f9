// What leaving or closing does to a match in play, so that a question can say it and Confirm can be held to it.

import { sideOf } from "../match/rules.ts";
import type { Placing } from "../ratings/placing.ts";
import { hasWon, placings } from "../ratings/placing.ts";
import { absentSides, resultNow } from "./forfeits.ts";
import { isInPlay, isRated, type Result, seatOf, type Table } from "./table.ts";

/** The lists are of seats. */
export interface Consequences {
  /** Null if the match goes on. */
  ending: Result["ending"] | null;
  winners: number[];
  /** Those whose record takes a loss. */
  losers: number[];
  /** Partners who stayed, and take no loss. */
  spared: number[];
  isRated: boolean;
  /** In a tournament, whether the side of the person who acts is withdrawn by it. */
  isWithdrawn: boolean;
  /** In a tournament, all this holds only if the winners answer their last call. */
  needsLastCall: boolean;
}

/** Null unless a match was in play. */
export function consequencesOf(before: Table, acted: Table, userId: string): Consequences | null {
  if (!isInPlay(before)) return null;
  const needsLastCall = isInPlay(acted) && acted.tournamentMatch?.lastCall !== undefined;
  const after = needsLastCall ? { ...acted, result: resultNow(acted) } : acted;
  const own = seatOf(before, userId);
  const seatsWhere = (holds: (one: Placing) => boolean): number[] =>
    after.result
      ? placings(after).flatMap((one, seat) =>
          one.person && seatOf(before, one.person.id) !== null && holds(one) ? seat : [],
        )
      : [];
  // Whoever leaves a match that goes on will rank below all who stay.
  const leaver = own === null ? [] : [own];
  return {
    ending: after.result?.ending ?? null,
    winners: seatsWhere(hasWon),
    losers: after.result ? seatsWhere((one) => !hasWon(one) && !one.isSpared) : leaver,
    spared: seatsWhere(({ isSpared }) => isSpared),
    isRated: isRated(after),
    needsLastCall,
    isWithdrawn:
      after.tournamentMatch !== undefined && own !== null && absentSides(after).includes(sideOf(after.rules, own)),
  };
}
