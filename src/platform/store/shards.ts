/** The shards that one process runs. A server lives on one shard, so its records have one writer. */
export interface Shards {
  count: number;
  ids: number[];
}

export function allShards(count: number): Shards {
  return { count, ids: Array.from({ length: count }, (_, id) => id) };
}

export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

/** Whether a record, whose key has its server's id second, is this process's to write. */
export function runsKey({ count, ids }: Shards, key: string): boolean {
  return ids.includes(shardOf(key.split(":")[1] ?? "0", count));
}
