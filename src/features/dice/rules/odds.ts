import { diceAt, ROLLS } from "./fairness.ts";
import { LINES, type Line, lineOf, PAYS } from "./payout.ts";

const everyLine = Array.from({ length: ROLLS }, (_, index) => lineOf(diceAt(index)));

/** How many of the possible rolls make each line. */
export const WAYS = Object.fromEntries(
  LINES.map((line) => [line, everyLine.filter((other) => other === line).length]),
) as Record<Line, number>;

/** What a bet of $1 on each of the possible rolls pays back in all. */
export const TOTAL_PAID: number = everyLine.reduce((sum, line) => sum + PAYS[line], 0);
