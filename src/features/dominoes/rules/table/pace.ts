// How long things take at a table.

import { DAY_MS, MINUTE_MS } from "../../../../platform/basics/time.ts";

export const PACES = ["live", "slow"] as const;
export type Pace = (typeof PACES)[number];

export const MOST_SLOW_TABLES = 10;

export const TIMES = {
  live: { moveMs: 2 * MINUTE_MS, holdMs: 5 * MINUTE_MS, untouchedMs: DAY_MS },
  slow: { moveMs: DAY_MS, holdMs: 3 * DAY_MS, untouchedMs: 4 * DAY_MS },
  unpaced: { moveMs: 3 * DAY_MS, holdMs: 3 * DAY_MS, untouchedMs: 30 * DAY_MS },
};

interface Paced {
  isSlow?: boolean;
  isUnpaced?: boolean;
}

export function timesAt({ isSlow, isUnpaced }: Paced): (typeof TIMES)[Pace] {
  return isUnpaced ? TIMES.unpaced : isSlow ? TIMES.slow : TIMES.live;
}

/** Whether a match there may take days. Someone may sit at several such tables, and they are backed up. */
export function mayTakeDays({ isSlow, isUnpaced }: Paced): boolean {
  return Boolean(isSlow || isUnpaced);
}
