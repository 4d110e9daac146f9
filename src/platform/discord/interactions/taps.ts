import { LRUCache } from "lru-cache";
import { timeOfId } from "../api/discord-clock.ts";
import type { Request } from "./request.ts";

export const DOUBLE_TAP_MS = 700;

/** Spots the second half of a double tap, which lands on whatever button the first half put under the thumb. */
export class Taps {
  /** Timed by Discord's clock, so that a slow network or a busy bot does not change the gap. */
  readonly #last = new LRUCache<string, { at: number; path: string[] }>({ max: 10_000 });

  /** Gives whether a press may act. One that comes too soon acts only if `isSafe` allows it, given the earlier press. */
  admits(
    { user, interaction, path }: Request,
    isSafe: (earlier: string[]) => Promise<boolean>,
  ): true | Promise<boolean> {
    const [at, last] = [timeOfId(interaction.id), this.#last.get(user.id)];
    const note = (): true => {
      this.#last.set(user.id, { at: Math.max(at, last?.at ?? 0), path });
      return true;
    };
    if (!last || at - last.at >= DOUBLE_TAP_MS) return note();
    // Of two presses that were judged at the same time, only the first acts.
    return isSafe(last.path).then((isAllowed) => isAllowed && this.#last.get(user.id) === last && note());
  }
}
