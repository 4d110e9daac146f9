import { Refusal } from "../../platform/basics/refusal.ts";
import { MINUTE_MS } from "../../platform/basics/time.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { Cooldown } from "../../platform/runtime/cooldown.ts";
import type { Actor } from "../../platform/store/actor.ts";

/** The limits that keep one member from flooding a channel or another member. */
export class Manners {
  readonly #shares: Cooldown;
  readonly #invitations: Cooldown;

  constructor(clock: Clock) {
    this.#shares = new Cooldown(clock, MINUTE_MS);
    this.#invitations = new Cooldown(clock, 10 * MINUTE_MS);
  }

  /** Counts a press of any Share, or refuses it. */
  share({ guildId, user }: Actor): void {
    const until = this.#shares.until(guildId, user.id);
    if (until) throw new Refusal({ kind: "just-shared", until });
    this.#shares.start(guildId, user.id);
  }

  /** Whether an invitation from this member may ping that one. */
  mayPing({ guildId, user }: Actor, inviteeId: string): boolean {
    return !this.#invitations.until(guildId, user.id, inviteeId);
  }

  notePing({ guildId, user }: Actor, inviteeId: string): void {
    this.#invitations.start(guildId, user.id, inviteeId);
  }
}
