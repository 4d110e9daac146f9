import { LRUCache } from "lru-cache";
import { Refusal } from "../../platform/basics/refusal.ts";
import type { Say } from "../../platform/languages/language.ts";
import { KeyedQueue } from "../../platform/runtime/queue.ts";
import { LazyThread } from "../../platform/runtime/thread.ts";
import type { Actor } from "../../platform/store/actor.ts";
import type { OwnMatch, Player } from "../dominoes/index.ts";
import type { Review } from "./rules/review.ts";

const MOST_WAITING = 50;

/** A match that was played at no table. It has a label in place of a target, and its review cannot be shared. */
export type OtherMatch = OwnMatch & { players: Player[]; label: string };

/** Has matches reviewed on a thread of their own, so that no move or bet waits for one. */
export class Reviews {
  /** By how their ids begin, the ways to find matches that later features keep. Each is given the rest of the id. */
  readonly otherMatches = new Map<string, (say: Say, actor: Actor, id: string) => Promise<OtherMatch>>();
  readonly #thread = new LazyThread<OwnMatch, Review>("features/reviews/review-worker");
  readonly #made = new LRUCache<string, Review>({ max: 500 });
  /** A member has one place in the thread's line, however much they ask. */
  readonly #members = new KeyedQueue();

  of({ user }: Pick<Actor, "user">, { match, seat }: OwnMatch): Promise<Review> {
    const key = `${user.id}:${match.start.secret}`;
    return this.#members.run([user.id], async () => {
      if (!this.#made.has(key) && this.#thread.backlog >= MOST_WAITING) throw new Refusal({ kind: "too-busy" });
      const review = this.#made.get(key) ?? (await this.#thread.ask({ match, seat }));
      this.#made.set(key, review);
      return review;
    });
  }

  stop(): Promise<void> {
    return this.#thread.close();
  }
}
