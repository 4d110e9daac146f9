// How long things take at a table.

import { DAY_MS, MINUTE_MS } from "../../../../platform/basics/time.ts";

export const PACES = ["live", "slow"] as const;
export type Pace = (typeof PACES)[number];

export const MOST_SLOW_TABLES = 10;

export const TIMES = {
  live: { moveMs: 2 * MINUTE_MS, holdMs: 5 * MINUTE_MS, untouchedMs: DAY_MS },
  slow: { moveMs: DAY_MS, holdMs: 3 * DAY_MS, untouchedMs: 4 * DAY_MS },
} satisfies Record<Pace, object>;

export function timesAt({ isSlow }: { isSlow?: boolean }): (typeof TIMES)[Pace] {
  return isSlow ? TIMES.slow : TIMES.live;
}
