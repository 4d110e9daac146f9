import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";

export interface Pauses {
  afterEachMs: number;
  inOneServerMs: number;
}

/** A slow table's turn costs three calls. These pauses leave live play half of the bot's limit, and of a channel's. */
export const USUAL_PAUSES: Pauses = { afterEachMs: 125, inOneServerMs: 2500 };

/** Does one piece of work at a time, oldest first, with a pause after each that had something to do. */
export class PacedLine<Work extends { guildId: string }> {
  readonly #waiting = new Set<Work>();
  readonly #servedAt = new LRUCache<string, number>({ max: 1000 });
  #serving: Promise<void> | undefined;

  constructor(
    /** Gives whether there was anything to do. */
    private readonly serve: (work: Work) => Promise<boolean>,
    private readonly pauses: Pauses,
  ) {}

  /** Resolves when the line is empty. */
  add(work: Work): Promise<void> {
    this.#waiting.add(work);
    this.#serving ??= Promise.resolve().then(() => this.#serveAll());
    return this.#serving;
  }

  clear(): void {
    this.#waiting.clear();
  }

  async #serveAll(): Promise<void> {
    while (this.#waiting.size > 0) {
      await this.#serveOne();
      await sleep(this.pauses.afterEachMs);
    }
    this.#serving = undefined;
  }

  async #serveOne(): Promise<void> {
    for (const work of this.#waiting) {
      const servedAt = this.#servedAt.get(work.guildId) ?? Number.NEGATIVE_INFINITY;
      if (performance.now() - servedAt < this.pauses.inOneServerMs) continue;
      this.#waiting.delete(work);
      if (await this.serve(work)) return void this.#servedAt.set(work.guildId, performance.now());
    }
  }
}
