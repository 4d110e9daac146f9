import { LRUCache } from "lru-cache";
import { Refusal } from "../../basics/refusal.ts";

const REMEMBERED_IDS = 20_000;
export const WAITING_FOR_ONE = 50;
export const WAITING_IN_ALL = 2000;

/** Decides which interactions are played at all, so that repeats and floods cost little. */
export class Admission {
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  readonly #waitingByUser = new Map<string, number>();
  readonly #waitingByServer = new Map<string, number>();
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
  async admit<Result>(userId: string, work: () => Promise<Result>, guildId: string = userId): Promise<Result> {
    if (this.#isClosed) throw new Refusal({ kind: "shutting-down" });
    if ((this.#waitingByUser.get(userId) ?? 0) >= WAITING_FOR_ONE) {
      throw new Refusal({ kind: "too-many-waiting", most: WAITING_FOR_ONE });
    }
    // One server may take no more waiting places than remain free, so its flood leaves room for other servers.
    const free = WAITING_IN_ALL - this.#waiting;
    if ((this.#waitingByServer.get(guildId) ?? 0) >= free) throw new Refusal({ kind: "too-busy" });

    this.#count(userId, guildId, 1);
    try {
      return await work();
    } finally {
      this.#count(userId, guildId, -1);
    }
  }

  #count(userId: string, guildId: string, step: number): void {
    this.#waiting += step;
    add(this.#waitingByUser, userId, step);
    add(this.#waitingByServer, guildId, step);
  }
}

function add(counts: Map<string, number>, id: string, step: number): void {
  const count = (counts.get(id) ?? 0) + step;
  if (count > 0) counts.set(id, count);
  else counts.delete(id);
}
