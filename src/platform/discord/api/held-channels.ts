import { LRUCache } from "lru-cache";
import type { Logger } from "../../runtime/logger.ts";

const MOST_LOST_IN_A_ROW = 3;
export const MOST_CHANNELS = 10_000;

/** The channels whose answers keep being lost, where a bet would be played unseen. */
export class HeldChannels {
  /** Answers lost in a row, by channel. The channel whose latest loss is oldest comes first. */
  readonly #lostInARow = new Map<string, number>();

  readonly #heldAt = new LRUCache<string, number>({ max: MOST_CHANNELS });

  constructor(private readonly log: Logger) {}

  /** Whether the channel was held in the last `ms`, so that a player there may have been unable to play. */
  wasHeldWithin(channelId: string, ms: number): boolean {
    return performance.now() - (this.#heldAt.get(channelId) ?? Number.NEGATIVE_INFINITY) < ms;
  }

  has(channelId: string): boolean {
    return (this.#lostInARow.get(channelId) ?? 0) >= MOST_LOST_IN_A_ROW;
  }

  answerLost(channelId: string, cause: string): void {
    const lost = (this.#lostInARow.get(channelId) ?? 0) + 1;
    this.#lostInARow.delete(channelId);
    this.#lostInARow.set(channelId, lost);
    if (lost >= MOST_LOST_IN_A_ROW) this.#heldAt.set(channelId, performance.now());
    if (lost === MOST_LOST_IN_A_ROW)
      this.log.warn({ channelId, cause }, "A channel's answers keep failing, so it is held until one gets through");
    const [oldest = ""] = this.#lostInARow.keys();
    if (this.#lostInARow.size > MOST_CHANNELS) this.#lostInARow.delete(oldest);
  }

  answerLanded(channelId: string): void {
    if (!this.has(channelId)) return void this.#lostInARow.delete(channelId);
    // A private refusal may get through where a result cannot, so one more loss holds the channel again.
    this.#lostInARow.set(channelId, MOST_LOST_IN_A_ROW - 1);
    this.log.info({ channelId }, "A held channel takes answers again, and play goes on there");
  }

  clear(): void {
    this.#lostInARow.clear();
  }
}
