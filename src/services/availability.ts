import { EventEmitter } from "node:events";
import { uptime } from "node:os";
import type { Uptime } from "../core/dominoes/deadlines.ts";
import type { Clock } from "./clock.ts";

export const CHECK_EVERY_MS = 2000;
/** With no check for this long, the process was frozen or the clock has jumped. */
const MISSED_AFTER_MS = 30_000;
const DOUBT_MS = 15_000;
/** Discord drops the gateway for a moment every few hours, which is nothing beside a day. */
const LONG_BREAK_MS = 10 * 60_000;

/** Since when Pips has been able to answer. It is never stored, so a start counts as the end of a long break. */
export class Availability extends EventEmitter<{ back: [] }> {
  #uptime: Uptime | null = null;
  #answeredAt = 0;
  /** The furthest that the clock has been ahead of the machine's own time, which counts its sleep too. */
  #leadMs = Number.NEGATIVE_INFINITY;
  #isBroken = false;
  #doubtedUntil = 0;

  constructor(
    private readonly canAnswer: () => Promise<boolean>,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** Null while Pips cannot answer. */
  async check(): Promise<Uptime | null> {
    if (this.clock.now() < this.#doubtedUntil || !(await this.canAnswer())) {
      this.#isBroken = true;
      return null;
    }
    const now = this.clock.now();
    const gapMs = now - this.#answeredAt;
    const before = this.#uptime;
    const steppedMs = Math.max(0, now - 1000 * uptime() - this.#leadMs);
    this.#leadMs = Math.max(this.#leadMs, now - 1000 * uptime());
    this.#answeredAt = now;
    if (before && !this.#isBroken && gapMs < MISSED_AFTER_MS) return before;

    this.#uptime = {
      since: now,
      steadySince: before && gapMs < LONG_BREAK_MS ? before.steadySince : now,
      backAt: before && !this.#isBroken && gapMs - steppedMs < MISSED_AFTER_MS ? before.backAt : now,
    };
    this.#isBroken = false;
    this.emit("back");
    return this.#uptime;
  }

  /** For a failure that a check would not see. It is taken to last a while, so that what failed is not tried again at once. */
  noteBreak(): void {
    this.#doubtedUntil = this.clock.now() + DOUBT_MS;
    this.#isBroken = true;
  }
}
