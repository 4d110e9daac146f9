import { mostBet } from "./game.ts";

const SHARES = [0.1, 0.25, 0.5];
const ROUND_STEPS = [5, 2.5, 2, 1];

/** Rounds down to 1, 2, 5, 10, 20, 25, 50 and so on. */
function roundDown(dollars: number): number {
  const power = 10 ** (String(Math.floor(dollars)).length - 1);
  return ROUND_STEPS.map((step) => step * power).find((sum) => sum <= dollars && Number.isInteger(sum)) ?? 1;
}

/** A few round bets, smallest first, all below the most that may be bet. */
export function suitedBets(pot: number, maxBet: number): number[] {
  const most = mostBet(pot, maxBet);
  return [...new Set(SHARES.map((share) => roundDown(most * share)))].filter((bet) => bet < most);
}
