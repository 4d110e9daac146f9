import { PermissionFlagsBits as Can } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Channel } from "../../store/records/tables.ts";

export function mayDo(held: bigint, needed: bigint): boolean {
  return (held & needed) === needed || (held & Can.Administrator) !== 0n;
}

/** What the bot may do in each channel. Discord tells that with every interaction, and the last word stands. */
export class ChannelPermissions {
  readonly #latest = new LRUCache<string, string>({ max: 10_000 });

  note({ channelId, permissions }: Channel): void {
    this.#latest.set(channelId, permissions);
  }

  /** Until something is heard from a channel, as after a restart, the permissions stored with it count. */
  of({ channelId, permissions }: Channel): bigint {
    return BigInt(this.#latest.get(channelId) ?? permissions);
  }

  allow(channel: Channel, needed: bigint): boolean {
    return mayDo(this.of(channel), needed);
  }
}
