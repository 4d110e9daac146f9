import { LRUCache } from "lru-cache";
import { Refusal } from "./request.ts";

const REMEMBERED_IDS = 20_000;
export const WAITING_FOR_ONE = 50;
export const WAITING_IN_ALL = 2000;

export class Overloaded extends Refusal {}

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
    if (this.#isClosed) throw new Overloaded("Pips is shutting down, so this was not played. Try again in a minute.");
    if ((this.#waitingByUser.get(userId) ?? 0) >= WAITING_FOR_ONE) {
      throw new Overloaded(
        `You have ${WAITING_FOR_ONE} commands waiting, so this one was not played. Let them finish.`,
      );
    }
    if (this.#waiting >= WAITING_IN_ALL) throw new Overloaded("Pips is too busy, so this was not played. Try again.");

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
