// Days in a row, for a person or for a whole server.

import { type DealDay, lastFullDay } from "./short-days.ts";

export interface Streak {
  days: number;
  best: number;
}

/** A streak as it stood on `lastDay`, the last day on which a deal was finished. */
export type KeptStreak = Streak & { lastDay: number };

export const NO_STREAK: KeptStreak = { days: 0, best: 0, lastDay: 0 };

/** A streak lasts while today's deal could still add to it. */
export function daysOn(today: DealDay, { days, lastDay }: KeptStreak): number {
  return lastDay >= lastFullDay(today) ? days : 0;
}

/** The streak once today's deal has been finished. It is known to be at least `least` days long. */
export function extended(today: DealDay, streak: KeptStreak, least = 0): KeptStreak {
  // A day counts once, even if a restore gives it a second deal.
  const days = Math.max(least, daysOn(today, streak) + (streak.lastDay < today.day ? 1 : 0));
  return { days, best: Math.max(days, streak.best), lastDay: today.day };
}
