import { handPoints, type Rules, sideCount, sideOf } from "./rules.ts";

/** Who wins a hand that has ended, and what they score. `pips` is what each seat still holds. */
export function scoreHand(
  rules: Rules,
  pips: number[],
  wentOut: number | null,
): { winner: number | null; points: number } {
  const bySide: number[] = Array(sideCount(rules)).fill(0);
  for (const [seat, held] of pips.entries()) bySide[sideOf(rules, seat)] = (bySide[sideOf(rules, seat)] ?? 0) + held;

  const lightest = Math.min(...bySide);
  if (wentOut === null && bySide.indexOf(lightest) !== bySide.lastIndexOf(lightest)) return { winner: null, points: 0 };
  const side = wentOut === null ? bySide.indexOf(lightest) : sideOf(rules, wentOut);
  const partnerIsLighter = rules.partners && (pips[side + 2] ?? 0) < (pips[side] ?? 0);
  const losersHold = bySide.reduce((sum, held, other) => (other === side ? sum : sum + held), 0);
  return { winner: wentOut ?? (partnerIsLighter ? side + 2 : side), points: handPoints(rules.game, losersHold) };
}
