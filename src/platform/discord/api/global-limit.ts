const CALLS_A_SECOND = 50;

/** The bot's 50 calls a second. A call keeps its place until a second after its answer, so no delay can bunch calls up. */
export class GlobalLimit {
  /** This process's fraction of the limit. */
  share = 1;
  #taken = 0;
  /** The call with the earliest deadline comes first, so a moderator's lookup is not held behind hundreds of edits. */
  readonly #waiting: { latest: number; admit: () => void }[] = [];

  /** Gives false if no place was free by `latest`. A place that is taken must be released. */
  take(latest: number): Promise<boolean> {
    if (this.#taken < this.#places) {
      this.#taken += 1;
      return Promise.resolve(true);
    }
    return new Promise((resolve) => {
      const timer = setTimeout(
        () => {
          this.#waiting.splice(this.#waiting.indexOf(waiter), 1);
          resolve(false);
        },
        Math.max(0, latest - performance.now()),
      );
      const waiter = {
        latest,
        admit() {
          clearTimeout(timer);
          resolve(true);
        },
      };
      this.#waiting.splice(this.#waiting.findLastIndex((other) => other.latest <= latest) + 1, 0, waiter);
    });
  }

  release(): void {
    const heldMs = (1000 * this.#places) / (CALLS_A_SECOND * this.share);
    setTimeout(() => {
      const next = this.#waiting.shift();
      if (next) next.admit();
      else this.#taken -= 1;
    }, heldMs + 5).unref();
  }

  get #places(): number {
    return Math.max(1, Math.floor(CALLS_A_SECOND * this.share));
  }
}
