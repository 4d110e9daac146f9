// How everyone came out of a match that has ended.

import type { Person } from "../../../../platform/basics/person.ts";
import { sideOf } from "../match/rules.ts";
import { isForfeiting, isSparedPartner } from "../table/forfeits.ts";
import type { Seating } from "../table/table.ts";
import { isPerson, isRated } from "../table/table.ts";

export interface Placing {
  /** Null if this seat's result goes on nobody's record. */
  person: Person | null;
  side: number;
  /** How many sides came above theirs. */
  rank: number;
  /** The player left or stayed away, and lost because of it. */
  hasForfeited: boolean;
  /** The player's partner lost the match by forfeiting, so this player's rating and record do not change. */
  isSpared: boolean;
}

/**
 * The placings by seat, or none if the match counts for nobody. In an unfinished match against the computer, only those
 * who left get a loss.
 */
export function placings(table: Seating): Placing[] {
  const ranks = table.result?.ranks;
  if ((!ranks || table.result?.isUnrated) && isRated(table)) return [];
  return table.seats.map((seatedPlayer, seat) => {
    const side = sideOf(table.rules, seat);
    const rank = ranks?.[side] ?? 0;
    const hasForfeited =
      isPerson(seatedPlayer) &&
      isForfeiting(seatedPlayer) &&
      (isRated(table) ? rank > 0 : seatedPlayer.hasLeft === true);
    const isSpared = isRated(table) && rank > 0 && isSparedPartner(table, seat);
    return {
      person: isPerson(seatedPlayer) && (ranks || hasForfeited) ? seatedPlayer : null,
      side,
      rank,
      hasForfeited,
      isSpared,
    };
  });
}

export function hasWon({ rank, hasForfeited }: Placing): boolean {
  return rank === 0 && !hasForfeited;
}
