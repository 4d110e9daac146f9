import { sum } from "../../../platform/basics/sum.ts";
import type { Roll } from "./game.ts";
import { type Line, lineOf } from "./payout.ts";

const RECENT_BETS = 5;
const CHARTED_POTS = 51;

export const JUMPS = ["refill", "moderator", "season"] as const;

/** A move of the pot that no bet made. */
export interface Jump {
  pot: number;
  by: (typeof JUMPS)[number];
}

/** A player's statistics. Their size does not grow with play. */
export interface Stats {
  lines: Record<Line, number>;
  biggestWin: number;
  /** Wins in a row, or losses in a row when below 0. A bet paid back changes neither. */
  streak: number;
  bestStreak: number;
  recent: Pick<Roll, "bet" | "dice" | "net">[];
  /** The pot around the latest bets, oldest first. */
  pots: (number | Jump)[];
}

export const NO_STATS: Stats = {
  lines: { triple: 0, double: 0, back: 0, lose: 0 },
  biggestWin: 0,
  streak: 0,
  bestStreak: 0,
  recent: [],
  pots: [],
};

export function betCount({ lines }: Pick<Stats, "lines">): number {
  return sum(Object.values(lines));
}

export function withRoll(stats: Stats, { bet, dice, net }: Roll, pot: number): Stats {
  const line = lineOf(dice);
  const streak = nextStreak(stats.streak, line);
  const pots = stats.pots.length > 0 ? [pot] : [pot - net, pot];
  return {
    lines: { ...stats.lines, [line]: stats.lines[line] + 1 },
    biggestWin: Math.max(stats.biggestWin, net),
    streak,
    bestStreak: Math.max(stats.bestStreak, streak),
    recent: [...stats.recent, { bet, dice, net }].slice(-RECENT_BETS),
    pots: [...stats.pots, ...pots].slice(-CHARTED_POTS),
  };
}

/** Jumps with no bet between them count as one, so that they do not push the bets out. */
export function withJump(stats: Stats, jump: Jump): Stats {
  const bets = typeof stats.pots.at(-1) === "object" ? stats.pots.slice(0, -1) : stats.pots;
  const isShown = bets.length > 0 && bets.at(-1) !== jump.pot;
  return { ...stats, pots: isShown ? [...bets, jump].slice(-CHARTED_POTS) : bets };
}

function nextStreak(streak: number, line: Line): number {
  if (line === "back") return streak;
  return line === "lose" ? Math.min(streak, 0) - 1 : Math.max(streak, 0) + 1;
}
