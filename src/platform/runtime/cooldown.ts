import { LRUCache } from "lru-cache";
import type { Clock } from "./clock.ts";

/** Keeps something from being done again too soon. It only slows down abuse, so it is not stored across restarts. */
export class Cooldown {
  readonly #endsAt = new LRUCache<string, number>({ max: 50_000 });

  constructor(
    private readonly clock: Clock,
    private readonly lastsMs: number,
  ) {}

  /** When the wait for these ids ends, if it is still running. */
  until(...ids: string[]): number | undefined {
    const endsAt = this.#endsAt.get(ids.join(":")) ?? 0;
    return endsAt > this.clock.now() ? endsAt : undefined;
  }

  start(...ids: string[]): void {
    this.#endsAt.set(ids.join(":"), this.clock.now() + this.lastsMs);
  }
}
