import { SnowflakeUtil } from "discord.js";

/** How much faster than Discord's clock ours is allowed to run, which is more than a poor one does. */
const DRIFT = 0.0002;

/** When Discord made an id, by its own clock. */
export function timeOfId(id: string): number {
  return SnowflakeUtil.timestampFrom(id);
}

/** The earliest that it can be on Discord's clock. The host's own clock has no part in it, so it may be wrong or step. */
export class DiscordClock {
  #seen: { time: number; at: number } | undefined;
  #latestDate: string | undefined;
  #trustsDates = true;

  /** Undefined until something has been heard from Discord. */
  now(): number | undefined {
    return this.#seen && this.#seen.time + (performance.now() - this.#seen.at) * (1 - DRIFT);
  }

  /** The least age that this id can have. Seeing it also shows that Discord's clock has come that far. */
  ageOf(id: string): number {
    const made = timeOfId(id);
    this.#hasReached(made);
    return Math.max(0, (this.now() ?? made) - made);
  }

  noteDate(header: string | null): void {
    if (!header || header === this.#latestDate || !this.#trustsDates) return;
    this.#latestDate = header;
    this.#hasReached(Date.parse(header));
  }

  /** For when Discord has taken an answer that seemed too late: the dates must be some proxy's, with a wrong clock. */
  distrustDates(): void {
    this.#trustsDates = false;
    this.#seen = undefined;
  }

  #hasReached(time: number): void {
    if (time > (this.now() ?? 0)) this.#seen = { time, at: performance.now() };
  }
}
