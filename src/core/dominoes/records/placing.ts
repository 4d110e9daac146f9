// How everyone came out of a match, with leaving and absence taken into account.

import type { Person } from "../../person.ts";
import { seatsOn, sideOf } from "../match/rules.ts";
import type { Match } from "../match/state.ts";
import type { Table } from "../table.ts";
import { isPerson } from "../table.ts";
import { missedLastTurns } from "../turns.ts";

export interface Placing {
  /** Who began the match in this seat. Null is the computer. */
  person: Person | null;
  side: number;
  /** How many sides came above theirs. */
  rank: number;
  /** They left, or missed their last turns, while someone else played on. */
  hasForfeited: boolean;
}

/** By seat. The sides that held on longest rank by score, and all others share the last place. */
export function placings(table: Table, { rules, scores }: Match): Placing[] {
  const stays = table.seats.map((_, seat) => lengthOfStay(table, seat));
  const sideStays = scores.map((_, side) => Math.min(...seatsOn(rules, side).map((seat) => stays[seat] ?? 0)));
  const merits = scores.map((score, side) => (sideStays[side] === Math.max(...sideStays) ? score : -1));
  const hasAnyoneStayed = stays.includes(Infinity);

  return table.seats.map((sitter, seat) => {
    const side = sideOf(rules, seat);
    const merit = merits[side] ?? 0;
    return {
      person: table.departed.find((one) => one.seat === seat) ?? (isPerson(sitter) ? sitter : null),
      side,
      rank: merits.filter((other) => other > merit).length,
      hasForfeited: stays[seat] !== Infinity && (hasAnyoneStayed || merit < 0),
    };
  });
}

/** Only for comparing: those who left in their order, then those who fell silent, then those who stayed. */
function lengthOfStay({ seats, departed }: Table, seat: number): number {
  const left = departed.findIndex((one) => one.seat === seat);
  if (left >= 0) return left;
  const sitter = seats[seat];
  return isPerson(sitter) && missedLastTurns(sitter) ? departed.length : Infinity;
}

export function hasWon({ rank, hasForfeited }: Placing): boolean {
  return rank === 0 && !hasForfeited;
}
