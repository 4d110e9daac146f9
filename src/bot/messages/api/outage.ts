import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "../../../runtime/logger.ts";
import type { Undelivered } from "./errors.ts";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;

/** Whether answers can go out. Once they cannot, it asks Discord something harmless until they can. */
export class OutageWatch {
  /** Why they cannot, for the host. It is never stored, so a restart finds out for itself. */
  cause: string | undefined;
  #endsAt = 0;
  #isWatching = false;
  #probedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly probe: () => Promise<Undelivered | undefined>,
    private readonly log: Logger,
  ) {}

  /** An answer's ban with a known end is believed. Any other failure may be one call's alone, so a probe decides. */
  suspect(failure?: Undelivered): void {
    if (failure?.block?.forMs) this.#begin(failure);
    if (this.#isWatching) return;
    this.#isWatching = true;
    void this.#watch().finally(() => {
      this.#isWatching = false;
    });
  }

  #begin({ message, block }: Undelivered): void {
    if (!this.cause || (block?.forMs && this.#endsAt < performance.now())) {
      this.log.error(`${message}. Nothing is played until answers can go out again.`);
      this.cause = message;
    }
    this.#endsAt = Math.max(this.#endsAt, performance.now() + (block?.forMs ?? 0));
  }

  async #watch(): Promise<void> {
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      const waitMs = (): number => Math.max(this.#endsAt, this.#probedAt + pauseMs) - performance.now();
      while (waitMs() > 0) await sleep(Math.min(waitMs(), LONGEST_PAUSE_MS), undefined, { ref: false });
      this.#probedAt = performance.now();
      const failure = await this.probe();
      if (failure) this.#begin(failure);
      else if (this.#endsAt <= performance.now()) break;
    }
    if (this.cause) this.log.info("Discord takes answers again, and play goes on");
    this.cause = undefined;
  }
}
