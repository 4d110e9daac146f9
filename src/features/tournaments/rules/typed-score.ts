// Scores as people type them.
import { withAsciiDigits } from "../../../platform/basics/digits.ts";
import { Refusal } from "../../../platform/basics/refusal.ts";
import { foldTyped } from "../../../platform/basics/typed.ts";
import { tournamentError } from "./tournament.ts";

export const MOST_SCORE = 9999;
const THOUSANDS = /(?<!\d)(\d)[.,](\d{3})(?!\d)/g;
const BOTH_SCORES = /^\d+ ?(?:[-:/,;x×aà ]|to|vs?\.?) ?\d+$/;

function folded(typed: string): string {
  return withAsciiDigits(foldTyped(typed)).toLowerCase().replace(THOUSANDS, "$1$2");
}

/** One side's score. */
export function parseScore(typed: string): number {
  if (!/^\d+$/.test(folded(typed))) throw new Refusal({ kind: "not-a-score", typed });
  return Number(folded(typed));
}

/** Both sides' scores in either order, such as `200-187`. It gives the higher first. */
export function parseScores(typed: string): [number, number] {
  const text = folded(typed);
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  if (numbers.length === 1) throw new Refusal({ kind: "one-score", typed });
  if (numbers.length > 2) throw new Refusal({ kind: "too-many-scores", typed });
  if (!BOTH_SCORES.test(text)) throw new Refusal({ kind: "not-two-scores", typed });
  checkScores(numbers);
  return [Math.max(...numbers), Math.min(...numbers)];
}

export function checkScores([one = 0, other = 0]: number[]): void {
  if (Math.max(one, other) > MOST_SCORE) throw tournamentError("score-too-high");
  if (one === other) throw tournamentError("level-score");
}
