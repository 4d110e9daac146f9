// How long things take at a table.

import { DAY_MS, MINUTE_MS } from "../../../../platform/basics/time.ts";

export const PACES = ["live", "slow"] as const;
export type Pace = (typeof PACES)[number];

export const MOST_SLOW_TABLES = 10;

export const TIMES = {
  live: { moveMs: 2 * MINUTE_MS, holdMs: 5 * MINUTE_MS, untouchedMs: DAY_MS },
  // Its lobby closes when its holds lapse, so that nobody is dealt in long after they asked to play.
  league: { moveMs: 2 * MINUTE_MS, holdMs: 30 * MINUTE_MS, untouchedMs: DAY_MS },
  slow: { moveMs: DAY_MS, holdMs: 3 * DAY_MS, untouchedMs: 4 * DAY_MS },
  unpaced: { moveMs: 3 * DAY_MS, holdMs: 3 * DAY_MS, untouchedMs: 30 * DAY_MS },
};

interface Paced {
  isSlow?: boolean;
  isUnpaced?: boolean;
  leagueMatch?: object;
}

export function timesAt({ isSlow, isUnpaced, leagueMatch }: Paced): (typeof TIMES)[Pace] {
  if (leagueMatch) return TIMES.league;
  return isUnpaced ? TIMES.unpaced : isSlow ? TIMES.slow : TIMES.live;
}

/** Whether a match there may take days. Someone may sit at several such tables, and they are backed up. */
export function mayTakeDays({ isSlow, isUnpaced }: Paced): boolean {
  return Boolean(isSlow || isUnpaced);
}
