/** The time, in milliseconds since 1970. Every service asks this one clock, which in a running bot is Discord's. */
export interface Clock {
  now(): number;
  /** False while `now` comes only from the host's clock, which is not trusted to end a season. */
  readonly isKnown?: boolean;
  /** Resolves once `isKnown` is true. */
  readonly known?: Promise<void>;
}

/** For the times of files, and for when there is no Discord to ask. */
export const hostClock: Clock = { now: () => Date.now(), isKnown: false };
