// What plays and hands score. Both the real match and the computer's playouts use these functions.

import { sum } from "../../../../platform/basics/sum.ts";
import type { Bonus, Finish, Rules } from "./rules.ts";
import { type RuleSet, ruleSetOf, seatsOn, sideCount, sideOf, targetOf } from "./rules.ts";
import { dominoOf, type Tile } from "./tile.ts";

export interface HandScore {
  /** The winning seat, or null for a tie. */
  winner: number | null;
  /** Includes the bonus, if there is one. */
  points: number;
  bonus?: Bonus;
}

export interface GoingOut {
  seat: number;
  bonus?: Bonus;
}

/** What a play scores that leaves the open ends at this total. */
export function scorePlay({ playScoring }: RuleSet, endsTotal: number): number {
  return playScoring && endsTotal % playScoring.multipleOf === 0 ? endsTotal : 0;
}

/** What going out with this tile earns. `ends` are the pips that were open before it was played. */
export function finishBonus({ finishBonuses }: RuleSet, tile: Tile, ends: number[]): Bonus | undefined {
  const finish = finishOf(tile, ends);
  return finish && finishBonuses[finish];
}

export function finishOf(tile: Tile, ends: number[]): Finish | undefined {
  const { major, minor, isDouble } = dominoOf(tile);
  if (!isDouble) return ends.includes(major) && ends.includes(minor) ? "capicua" : undefined;
  return ends.every((pips) => pips === major) ? "double-on-both-ends" : "double";
}

/** Who wins a hand that has ended, and what they score. `pips` is what each seat still holds. */
export function scoreHand(rules: Rules, pips: number[], out: GoingOut | null): HandScore {
  const winner = out ? out.seat : winnerOfBlock(rules, pips);
  if (winner === null) return { winner, points: 0 };
  const points = winnersPoints(rules, pips, winner);
  return out?.bonus ? { winner, points: points + out.bonus.points, bonus: out.bonus } : { winner, points };
}

export function scoresAfter({ wipesScores }: RuleSet, scores: number[], side: number, points: number): number[] {
  const after = scores.with(side, (scores[side] ?? 0) + points);
  return wipesScores && !after.includes(0) ? after.fill(0) : after;
}

/** Whether a match's final scores are a win by six to nothing. */
export function isSixLove(rules: Rules, scores: number[]): boolean {
  return ruleSetOf(rules).hasSixLove && targetOf(rules) === 6 && scores.includes(6) && scores.includes(0);
}

/**
 * The seat that wins a blocked hand. Of two partners, that is the one with the lighter hand, or the earlier seat if
 * they are equal.
 */
function winnerOfBlock(rules: Rules, pips: number[]): number | null {
  const heldBy = (seat: number): number => pips[seat] ?? 0;
  const bySide = blockWeights(rules, pips);
  const lightest = Math.min(...bySide);
  const side = bySide.indexOf(lightest);
  if (side !== bySide.lastIndexOf(lightest)) return null;
  return seatsOn(rules, side).reduce((leader, seat) => (heldBy(seat) < heldBy(leader) ? seat : leader));
}

/** What each side is judged by in a blocked hand: all its pips, or those of its lightest hand. */
export function blockWeights(rules: Rules, pips: number[]): number[] {
  const weighsTotals = ruleSetOf(rules).blockGoesTo === "lightest-side";
  const bySide: number[] = [];
  for (let side = 0; side < sideCount(rules); side++) {
    const held = seatsOn(rules, side).map((seat) => pips[seat] ?? 0);
    bySide.push(weighsTotals ? sum(held) : Math.min(...held));
  }
  return bySide;
}

/** Whether a seat's pips go to the hand's winner. */
export function isCounted(rules: Rules, pipsOf: "rivals" | "everyone", winner: number, seat: number): boolean {
  return pipsOf === "everyone" || sideOf(rules, seat) !== sideOf(rules, winner);
}

function winnersPoints(rules: Rules, pips: number[], winner: number): number {
  const { handScoring } = ruleSetOf(rules);
  if ("points" in handScoring) return handScoring.points;
  const { pipsOf, roundedTo } = handScoring;
  const counted = pips.filter((_, seat) => isCounted(rules, pipsOf, winner, seat));
  return Math.round(sum(counted) / roundedTo) * roundedTo;
}
