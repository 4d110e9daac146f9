import { LRUCache } from "lru-cache";
import { Refusal } from "../../core/refusal.ts";

const REMEMBERED_IDS = 20_000;
export const WAITING_FOR_ONE = 50;
export const WAITING_IN_ALL = 2000;

/** Decides which interactions are played at all, so that repeats and floods cost little. */
export class Admission {
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  readonly #waitingByUser = new Map<string, number>();
  #waiting = 0;
  #isClosed = false;

  isRepeat(interactionId: string): boolean {
    if (this.#seen.has(interactionId)) return true;
    this.#seen.set(interactionId, true);
    return false;
  }

  close(): void {
    this.#isClosed = true;
  }

  /** Runs `work` as one of the user's waiting commands, or refuses it unplayed. */
  async admit<Result>(userId: string, work: () => Promise<Result>): Promise<Result> {
    if (this.#isClosed) throw new Refusal({ kind: "shutting-down" });
    if ((this.#waitingByUser.get(userId) ?? 0) >= WAITING_FOR_ONE) {
      throw new Refusal({ kind: "too-many-waiting", most: WAITING_FOR_ONE });
    }
    if (this.#waiting >= WAITING_IN_ALL) throw new Refusal({ kind: "too-busy" });

    this.#count(userId, 1);
    try {
      return await work();
    } finally {
      this.#count(userId, -1);
    }
  }

  #count(userId: string, step: number): void {
    this.#waiting += step;
    const own = (this.#waitingByUser.get(userId) ?? 0) + step;
    if (own > 0) this.#waitingByUser.set(userId, own);
    else this.#waitingByUser.delete(userId);
  }
}
