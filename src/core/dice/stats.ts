import type { Roll } from "./game.ts";
import { type Line, lineOf } from "./payout.ts";

export const RECENT_BETS = 5;
export const CHARTED_POTS = 51;

/** A player's record. Its size does not grow with play. */
export interface Stats {
  lines: Record<Line, number>;
  biggestWin: number;
  /** Wins in a row, or losses in a row when below 0. A bet paid back changes neither. */
  streak: number;
  bestStreak: number;
  recent: Pick<Roll, "bet" | "dice" | "net">[];
  /** The pot around the latest bets, oldest first. */
  pots: number[];
}

export const NO_STATS: Stats = {
  lines: { triple: 0, double: 0, back: 0, lose: 0 },
  biggestWin: 0,
  streak: 0,
  bestStreak: 0,
  recent: [],
  pots: [],
};

export function withRoll(stats: Stats, { bet, dice, net }: Roll, pot: number): Stats {
  const line = lineOf(dice);
  const streak = nextStreak(stats.streak, line);
  const before = pot - net;
  // A refill or a moderator may have moved the pot since the last bet.
  const pots = stats.pots.at(-1) === before ? [pot] : [before, pot];
  return {
    lines: { ...stats.lines, [line]: stats.lines[line] + 1 },
    biggestWin: Math.max(stats.biggestWin, net),
    streak,
    bestStreak: Math.max(stats.bestStreak, streak),
    recent: [...stats.recent, { bet, dice, net }].slice(-RECENT_BETS),
    pots: [...stats.pots, ...pots].slice(-CHARTED_POTS),
  };
}

function nextStreak(streak: number, line: Line): number {
  if (line === "back") return streak;
  return line === "lose" ? Math.min(streak, 0) - 1 : Math.max(streak, 0) + 1;
}
