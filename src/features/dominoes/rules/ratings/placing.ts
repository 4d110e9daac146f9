// How everyone came out of a match that has ended.

import type { Person } from "../../../../platform/basics/person.ts";
import { sideOf } from "../match/rules.ts";
import { isForfeiting, isSparedPartner } from "../table/forfeits.ts";
import type { Seating } from "../table/table.ts";
import { isPerson, isRated } from "../table/table.ts";

export interface Placing {
  /** Null for a seat whose result is nobody's. */
  person: Person | null;
  side: number;
  /** How many sides came above theirs. */
  rank: number;
  /** They went, and lost for it. */
  hasForfeited: boolean;
  /** Their partner lost the match for them by going, so their rating and record stay as they were. */
  isSpared: boolean;
}

/** By seat, or none if the match counts for nobody. Against the computer, whoever left has lost, and only they. */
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
