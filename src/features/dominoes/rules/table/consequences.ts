// What leaving or closing would do to a match in play. A question shows this, and Confirm works only if it still holds.

import { sideOf } from "../match/rules.ts";
import type { Placing } from "../ratings/placing.ts";
import { hasWon, placings } from "../ratings/placing.ts";
import { absentSides, resultNow } from "./forfeits.ts";
import { isInPlay, isRated, type Result, seatOf, type Table } from "./table.ts";

/** The lists hold seat numbers. */
export interface Consequences {
  /** Null if the match goes on. */
  ending: Result["ending"] | null;
  winners: number[];
  /** The seats whose players get a loss on their record. */
  losers: number[];
  /** Partners who stayed, and take no loss. */
  spared: number[];
  isRated: boolean;
  /** In a tournament, whether the action also withdraws the acting person's side from the tournament. */
  isWithdrawn: boolean;
  /** In a tournament, whether these consequences apply only if the winners answer their last call. */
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
