import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Refusal } from "../../basics/refusal.ts";
import type { Request } from "./request.ts";

const LIFE_MS = 60_000;

/** Questions that wait for a Confirm button. Each works once, for its asker only, for a minute. */
export class Confirmations {
  readonly #open = new LRUCache<string, { asker: string; note: unknown; askedAt: number }>({ max: 10_000 });

  /** Gives the id for the buttons. `note` is handed back on confirmation. */
  ask({ guildId, user }: Request, note?: unknown): string {
    const id = randomUUID();
    this.#open.set(id, { asker: `${guildId}:${user.id}`, note, askedAt: performance.now() });
    return id;
  }

  take({ guildId, user }: Request, id: string): unknown {
    const question = this.#open.get(id);
    if (question && question.asker !== `${guildId}:${user.id}`) throw new Refusal({ kind: "not-your-question" });
    this.#open.delete(id);
    if (!question || performance.now() - question.askedAt > LIFE_MS) {
      throw new Refusal({ kind: "question-expired" });
    }
    return question.note;
  }
}
