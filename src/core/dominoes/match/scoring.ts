// What plays and hands score. The match and the computer's playouts both ask here.

import type { Rules } from "./rules.ts";
import { type RuleSet, ruleSetOf, seatsOn, sideCount, sideOf } from "./rules.ts";

export interface HandScore {
  /** A seat; null for a tie. */
  winner: number | null;
  points: number;
}

/** What a play scores that leaves the open ends at this total. */
export function scorePlay({ playScoring }: RuleSet, endsTotal: number): number {
  return playScoring && endsTotal % playScoring.multipleOf === 0 ? endsTotal : 0;
}

/** Who wins a hand that has ended, and what they score. `pips` is what each seat still holds. */
export function scoreHand(rules: Rules, pips: number[], wentOut: number | null): HandScore {
  const winner = wentOut ?? winnerOfBlock(rules, pips);
  return { winner, points: winner === null ? 0 : winnersPoints(rules, pips, winner) };
}

/** A side wins through its lighter hand or, of equals, its earlier seat. */
function winnerOfBlock(rules: Rules, pips: number[]): number | null {
  const heldBy = (seat: number): number => pips[seat] ?? 0;
  const weighsTotals = ruleSetOf(rules).blockGoesTo === "lightest-side";
  const bySide: number[] = [];
  for (let side = 0; side < sideCount(rules); side++) {
    const held = seatsOn(rules, side).map(heldBy);
    bySide.push(weighsTotals ? sum(held) : Math.min(...held));
  }
  const lightest = Math.min(...bySide);
  const side = bySide.indexOf(lightest);
  if (side !== bySide.lastIndexOf(lightest)) return null;
  return seatsOn(rules, side).reduce((leader, seat) => (heldBy(seat) < heldBy(leader) ? seat : leader));
}

function winnersPoints(rules: Rules, pips: number[], winner: number): number {
  const { handScoring } = ruleSetOf(rules);
  if ("points" in handScoring) return handScoring.points;
  const { pipsOf, roundedTo } = handScoring;
  const isRivals = (seat: number): boolean => sideOf(rules, seat) !== sideOf(rules, winner);
  const counted = pipsOf === "everyone" ? pips : pips.filter((_, seat) => isRivals(seat));
  return Math.round(sum(counted) / roundedTo) * roundedTo;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
