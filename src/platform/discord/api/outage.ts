import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "../../runtime/logger.ts";
import type { Undelivered } from "./errors.ts";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
/** A ban can be lifted early, so Pips probes this often even when the ban's end is known. */
const BAN_PAUSE_MS = 300_000;

/**
 * Watches whether Discord is out of reach for all calls, which it tests with a harmless call. The state is never
 * stored, so after a restart Pips finds out afresh.
 */
export class OutageWatch {
  /** What stops a harmless call from getting through. */
  #blockage: Undelivered | undefined;
  #isProbing = false;
  #probedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly probe: () => Promise<Undelivered | undefined>,
    private readonly onEnd: () => void,
    private readonly log: Logger,
  ) {}

  /** Why answers cannot go out, for the host. */
  get cause(): string | undefined {
    return this.#blockage?.message;
  }

  get blockage(): Undelivered | undefined {
    return this.#blockage;
  }

  /** One call can fail for reasons of its own, so a probe decides whether there is an outage. */
  suspect(): void {
    if (!this.#isProbing) void this.#probeUntilClear();
  }

  async #probeUntilClear(): Promise<void> {
    this.#isProbing = true;
    let pauseMs = FIRST_PAUSE_MS;
    do {
      const banMs = Math.min(this.#blockage?.block?.forMs ?? 0, BAN_PAUSE_MS);
      await sleep(Math.max(banMs, this.#probedAt + pauseMs - performance.now()), undefined, { ref: false });
      this.#probedAt = performance.now();
      this.#note(await this.probe());
      pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    } while (this.#blockage);
    this.#isProbing = false;
  }

  #note(failure: Undelivered | undefined): void {
    const before = this.#blockage;
    this.#blockage = failure;
    if (failure && !before) this.log.error(`${failure.message}. Nothing is played until answers can go out again.`);
    if (failure || !before) return;
    this.onEnd();
    this.log.info("Discord takes answers again, and play goes on");
  }
}
