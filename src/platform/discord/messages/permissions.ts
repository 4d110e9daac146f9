import { PermissionFlagsBits as Can } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Channel, PostingPermission } from "../../basics/channel.ts";

export function mayDo(held: bigint, needed: bigint): boolean {
  return (held & needed) === needed || (held & Can.Administrator) !== 0n;
}

/** What the bot lacks in order to post a table there with no interaction's token. */
export function missingToPost({ permissions, isThread }: Channel): PostingPermission[] {
  const needed = ["ViewChannel", isThread ? "SendMessagesInThreads" : "SendMessages", "EmbedLinks"] as const;
  return needed.filter((name) => !mayDo(BigInt(permissions), Can[name]));
}

/** What the bot may do in each channel. Discord tells that with every interaction, and the latest counts. */
export class ChannelPermissions {
  readonly #latest = new LRUCache<string, Channel>({ max: 10_000 });

  note(channel: Channel): void {
    this.#latest.set(channel.channelId, channel);
  }

  /** Until something is heard from a channel, as after a restart, the permissions stored with it count. */
  latest(channel: Channel): Channel {
    return this.#latest.get(channel.channelId) ?? channel;
  }

  of(channel: Channel): bigint {
    return BigInt(this.latest(channel).permissions);
  }

  allowPosting(channel: Channel): boolean {
    return this.allow(channel, this.#neededToPost(channel));
  }

  /** A post that Discord took shows what Pips may do there, whatever was last heard. */
  notePosted(channel: Channel): void {
    if (this.allowPosting(channel)) return;
    this.note({ ...this.latest(channel), permissions: String(this.of(channel) | this.#neededToPost(channel)) });
  }

  /** In a thread, Send Messages counts for nothing. */
  #neededToPost(channel: Channel): bigint {
    return Can.ViewChannel | (this.latest(channel).isThread ? Can.SendMessagesInThreads : Can.SendMessages);
  }

  allow(channel: Channel, needed: bigint): boolean {
    return mayDo(this.of(channel), needed);
  }
}
