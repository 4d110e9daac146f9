export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Whether the stored time of something past is so far ahead that a wrong clock must have given it. */
export function isFromWrongClock(time: number, now: number): boolean {
  return time > now + HOUR_MS;
}
