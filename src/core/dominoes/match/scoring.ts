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

/** The lightest side wins, through its lighter hand or, of equals, its earlier seat. */
function winnerOfBlock(rules: Rules, pips: number[]): number | null {
  const heldBy = (seat: number): number => pips[seat] ?? 0;
  const bySide: number[] = Array(sideCount(rules)).fill(0);
  for (const seat of pips.keys()) (bySide[sideOf(rules, seat)] as number) += heldBy(seat);
  const lightest = Math.min(...bySide);
  const side = bySide.indexOf(lightest);
  if (side !== bySide.lastIndexOf(lightest)) return null;
  return seatsOn(rules, side).reduce((leader, seat) => (heldBy(seat) < heldBy(leader) ? seat : leader));
}

function winnersPoints(rules: Rules, pips: number[], winner: number): number {
  const { roundedTo } = ruleSetOf(rules).handScoring;
  const side = sideOf(rules, winner);
  const rivalsHold = pips.reduce((sum, held, seat) => (sideOf(rules, seat) === side ? sum : sum + held), 0);
  return Math.round(rivalsHold / roundedTo) * roundedTo;
}
