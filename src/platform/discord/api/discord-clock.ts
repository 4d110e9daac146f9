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
  /** When the reading was taken, by `performance.now()`. */
  at: number;
}

const reading = (time: number): Reading => ({ time, at: performance.now() });
const projected = ({ time, at }: Reading): number => Math.floor(time + (performance.now() - at) * (1 - DRIFT));
const agree = (one: number, other: number): boolean => Math.abs(one - other) < FAR_APART_MS;

/**
 * The earliest that the time can be on Discord's clock, advanced between readings by a clock that cannot step. The time
 * in an id is trusted, as Discord made it. A `Date` header may come from a proxy, so it counts only if it agrees with
 * the time so far, which at first is the host's.
 */
export class DiscordClock implements Clock {
  /**
   * Resolves once Discord's time is known. Until then, nothing irreversible may be done on the strength of this clock.
   */
  readonly known: Promise<void>;
  #becomeKnown = (): void => {};
  #seen: Reading | undefined;
  /** The latest `Date` header, if it disagreed with the time so far. */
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

  /**
   * Call this when Discord accepts an answer to this id that seemed too late: the `Date` headers must be a little
   * ahead.
   */
  distrustDates(id: string): void {
    this.#trustsDates = false;
    this.#seen = reading(timeOfId(id));
  }

  #weighDate(date: Reading): void {
    const time = projected(date);
    const isPlausible = agree(time, this.now());
    this.#doubted = isPlausible ? undefined : date;
    if (isPlausible) this.#hasReached(time);
  }

  #hasReached(time: number): void {
    if (!this.#seen || time > this.now()) this.#seen = reading(time);
    this.#becomeKnown();
  }
}
