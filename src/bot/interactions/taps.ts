import { LRUCache } from "lru-cache";
import { timeOfId } from "../messages/api/discord-clock.ts";
import type { Request } from "./request.ts";

export const DOUBLE_TAP_MS = 700;

/** Spots the second half of a double tap, which lands on whatever button the first half put under the thumb. */
export class Taps {
  /** By Discord's clock, so that a slow network or a busy bot does not change the gap. */
  readonly #actedAt = new LRUCache<string, number>({ max: 10_000 });

  /** Call it for each press that acted. */
  note({ user, interaction }: Request): void {
    this.#actedAt.set(user.id, Math.max(timeOfId(interaction.id), this.#actedAt.get(user.id) ?? 0));
  }

  isTooSoon({ user, interaction }: Request): boolean {
    const actedAt = this.#actedAt.get(user.id);
    return actedAt !== undefined && timeOfId(interaction.id) - actedAt < DOUBLE_TAP_MS;
  }
}
