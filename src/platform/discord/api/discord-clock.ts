import { SnowflakeUtil } from "discord.js";
import { MINUTE_MS } from "../../basics/time.ts";
import type { Clock } from "../../runtime/clock.ts";

const FAR_APART_MS = 5 * MINUTE_MS;

/** How much faster than Discord's clock ours is allowed to run, which is more than a poor one does. */
const DRIFT = 0.0002;

/** When Discord made an id, by its own clock. */
export function timeOfId(id: string): number {
  return SnowflakeUtil.timestampFrom(id);
}

interface Reading {
  time: number;
  /** By `performance.now()`. */
  at: number;
}

const reading = (time: number): Reading => ({ time, at: performance.now() });
const projected = ({ time, at }: Reading): number => Math.floor(time + (performance.now() - at) * (1 - DRIFT));
const agree = (one: number, other: number): boolean => Math.abs(one - other) < FAR_APART_MS;

/**
 * The earliest that it can be on Discord's clock, run on by a clock that cannot step. An id is Discord's own word.
 * A `Date` header may be a proxy's, so it counts only if it agrees with the time so far, which at first is the host's.
 */
export class DiscordClock implements Clock {
  /** Nothing that cannot be taken back may be done by the time before this resolves. */
  readonly known: Promise<void>;
  #becomeKnown = (): void => {};
  #seen: Reading | undefined;
  /** The latest `Date` that nothing agreed with. */
  #doubted: Reading | undefined;
  #hasSeenId = false;
  #trustsDates = true;

  constructor() {
    this.known = new Promise((resolve) => {
      this.#becomeKnown = resolve;
    });
  }

  get isKnown(): boolean {
    return this.#seen !== undefined;
  }

  now(): number {
    return this.#seen ? projected(this.#seen) : Date.now();
  }

  /** The least age that this id can have. Seeing it also shows that Discord's clock has come that far. */
  ageOf(id: string): number {
    const made = timeOfId(id);
    if (!this.#hasSeenId && !agree(made, this.now())) this.#seen = undefined;
    this.#hasSeenId = true;
    this.#hasReached(made);
    if (this.#doubted) this.#weighDate(this.#doubted);
    return this.now() - made;
  }

  noteDate(header: string | null): void {
    const time = Date.parse(header ?? "");
    if (this.#trustsDates && !Number.isNaN(time)) this.#weighDate(reading(time));
  }

  /** For when Discord has taken an answer to this id that seemed too late: the dates must be a little ahead. */
  distrustDates(id: string): void {
    this.#trustsDates = false;
    this.#seen = reading(timeOfId(id));
  }

  #weighDate(date: Reading): void {
    const time = projected(date);
    const isBorneOut = agree(time, this.now());
    this.#doubted = isBorneOut ? undefined : date;
    if (isBorneOut) this.#hasReached(time);
  }

  #hasReached(time: number): void {
    if (!this.#seen || time > this.now()) this.#seen = reading(time);
    this.#becomeKnown();
  }
}
