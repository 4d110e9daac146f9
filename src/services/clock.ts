/** The time, in milliseconds since 1970. Every service asks this one clock. */
export interface Clock {
  now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };
