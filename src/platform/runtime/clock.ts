/** The time, in milliseconds since 1970. Every service asks this one clock, which in a running bot is Discord's. */
export interface Clock {
  now(): number;
  /** False while `now` is only the host's word, which ends no season. */
  readonly isKnown?: boolean;
  /** Resolves once it is known. */
  readonly known?: Promise<void>;
}

/** For the times of files, and for when there is no Discord to ask. */
export const hostClock: Clock = { now: () => Date.now(), isKnown: false };
