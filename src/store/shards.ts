/** The shards that one process runs. A server lives on one shard, so its records have one writer. */
export interface Shards {
  count: number;
  ids: number[];
}

export function allShards(count: number): Shards {
  return { count, ids: Array.from({ length: count }, (_, id) => id) };
}
