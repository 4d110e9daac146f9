/** The shards that one process runs. A server lives on one shard, so its records have one writer. */
export interface Shards {
  count: number;
  ids: number[];
}

export function allShards(count: number): Shards {
  return { count, ids: Array.from({ length: count }, (_, id) => id) };
}

const DIRECT_MESSAGE = "dm";

/** A direct message is a small server of its own. This id stands wherever a server's would. */
export function directMessageId(channelId: string): string {
  return DIRECT_MESSAGE + channelId;
}

export function isDirectMessage(guildId: string): boolean {
  return guildId.startsWith(DIRECT_MESSAGE);
}

/** The shard on which Discord sends that server's interactions. */
export function shardOf(guildId: string, count: number): number {
  return isDirectMessage(guildId) ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(count));
}

/** Whether a record, whose key has its server's id second, is this process's to write. */
export function runsKey({ count, ids }: Shards, key: string): boolean {
  return ids.includes(shardOf(key.split(":")[1] ?? "0", count));
}
