/** The shards that one process runs. A server lives on one shard, so its records have one writer. */
export interface Shards {
  count: number;
  ids: number[];
}

export function allShards(count: number): Shards {
  return { count, ids: Array.from({ length: count }, (_, id) => id) };
}

/** Whether a record, whose key has its server's id second, is this process's to write. */
export function runsKey({ count, ids }: Shards, key: string): boolean {
  return ids.includes(Number((BigInt(key.split(":")[1] ?? 0) >> 22n) % BigInt(count)));
}
