import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "../../../runtime/logger.ts";
import { type ApiRefusal, Undelivered } from "./errors.ts";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
/** A ban can be lifted early, so even one with a known end is tried this often. */
const BAN_PAUSE_MS = 300_000;
const MOST_LOST_IN_A_ROW = 3;

/** Whether answers can go out. It is never stored, so a restart finds out for itself. */
export class OutageWatch {
  /** What stops a harmless call from getting through. */
  #blockage: Undelivered | undefined;
  #lostInARow = 0;
  #latestLoss = "";
  #isProbing = false;
  #probedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly probe: () => Promise<Undelivered | undefined>,
    private readonly log: Logger,
  ) {}

  /** Why answers cannot go out, for the host. */
  get cause(): string | undefined {
    return this.#blockage?.message ?? (this.#lostInARow >= MOST_LOST_IN_A_ROW ? this.#latestLoss : undefined);
  }

  get blockage(): Undelivered | undefined {
    return this.#blockage;
  }

  /** False if only answers are failing. Other calls may then go, and it takes an answer that lands to end the outage. */
  get stopsEveryCall(): boolean {
    return this.#blockage !== undefined;
  }

  answerLanded(): void {
    if (this.#lostInARow > 0) this.#change(() => (this.#lostInARow = 0));
  }

  answerLost(failure: Undelivered | ApiRefusal): void {
    this.#change(() => {
      this.#lostInARow += 1;
      this.#latestLoss = failure.message;
      if (failure instanceof Undelivered && failure.block?.kind === "ban" && failure.block.forMs)
        this.#blockage ??= failure;
    });
    this.suspect();
  }

  /** One call's failure may be its own, so a probe decides. */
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
      const failure = await this.probe();
      this.#change(() => {
        if (this.#blockage) this.#lostInARow = 0;
        this.#blockage = failure;
      });
      pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    } while (this.#blockage);
    this.#isProbing = false;
  }

  /** Logs the beginning or the end of an outage, if `change` is one. */
  #change(change: () => unknown): void {
    const before = this.cause;
    change();
    if (this.cause && !before) this.log.error(`${this.cause}. Nothing is played until answers can go out again.`);
    if (before && !this.cause) this.log.info("Discord takes answers again, and play goes on");
  }
}
