import { type Dice, totalOf } from "./die.ts";

export const LINES = ["triple", "double", "back", "lose"] as const;
export type Line = (typeof LINES)[number];

/** How many times the bet each line pays back. */
export const PAYS: Record<Line, number> = { triple: 3, double: 2, back: 1, lose: 0 };

/** The best-paying line that a roll makes. */
export function lineOf(dice: Dice): Line {
  const faces = new Set(dice).size;
  if (faces === 1) return "triple";
  if (faces === 2) return "double";
  return totalOf(dice) > 12 ? "back" : "lose";
}

/** What a roll wins or loses, before the cap on a pot. */
export function netOf(dice: Dice, bet: number): number {
  return bet * PAYS[lineOf(dice)] - bet;
}
