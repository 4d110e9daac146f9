import { LRUCache } from "lru-cache";
import { timeOfId } from "../messages/api/discord-clock.ts";
import type { Request } from "./request.ts";

export const DOUBLE_TAP_MS = 700;

/** A bet button's stake, and the roll that it is for. */
export interface TappedBet {
  amount: number;
  turn: string;
}

/** Spots the second half of a double tap, which lands on whatever button the first half put under the thumb. */
export class Taps {
  /** By Discord's clock, so that a slow network or a busy bot does not change the gap. */
  readonly #last = new LRUCache<string, { at: number; bet: TappedBet | undefined }>({ max: 10_000 });

  /** Call it for each press that is let through. */
  note({ user, interaction }: Request, bet?: TappedBet): void {
    this.#last.set(user.id, { at: Math.max(timeOfId(interaction.id), this.#last.get(user.id)?.at ?? 0), bet });
  }

  isTooSoon({ user, interaction }: Request): boolean {
    const last = this.#last.get(user.id);
    return last !== undefined && timeOfId(interaction.id) - last.at < DOUBLE_TAP_MS;
  }

  /** Whether it stakes what the last press did, on another roll. */
  isRepeat({ user }: Request, { amount, turn }: TappedBet): boolean {
    const last = this.#last.get(user.id)?.bet;
    return last?.amount === amount && last.turn !== turn;
  }
}
