import { TooSlow } from "./errors.ts";

/** How long one request may wait. It settles the race between giving up on the request and beginning its write. */
export class Deadline {
  /** True once a write has been stored, or has failed in a way that leaves its outcome unknown. */
  mayHaveWritten = false;
  /** For a command: resolves once it has been answered. Jobs leave the records that it changed alone until then. */
  answered: Promise<void> | undefined;
  #state: "waiting" | "kept" | "abandoned" = "waiting";
  readonly #expiresAt: number;

  constructor(waitMs: number = Number.POSITIVE_INFINITY) {
    this.#expiresAt = performance.now() + waitMs;
  }

  check(): void {
    if (this.#state === "waiting" && performance.now() >= this.#expiresAt) this.#state = "abandoned";
    if (this.#state === "abandoned") throw new TooSlow();
  }

  /** From here on the request is completed, however long it takes. */
  commitToFinish(): void {
    this.check();
    this.#state = "kept";
  }

  /** Gives the request up for good, unless `commitToFinish` was called. Returns whether it is given up. */
  abandon(): boolean {
    if (this.#state === "waiting") this.#state = "abandoned";
    return this.#state === "abandoned";
  }
}
