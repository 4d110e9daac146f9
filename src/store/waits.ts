import { ifDamaged } from "./errors.ts";
import { WAITS } from "./records.ts";
import { runsKey, type Shards } from "./shards.ts";
import type { Store } from "./store.ts";

/** Deletes the refill times of forgotten players once they have passed. */
export async function sweepWaits(store: Store, shards: Shards, now: number): Promise<void> {
  for await (const { key, value } of store.scan(WAITS)) {
    if ((value && value.until > now) || !runsKey(shards, key)) continue;
    const slot = { ...WAITS, key };
    await store.deleteIf(slot, async (reader) => {
      const wait = await reader.read(slot).catch(ifDamaged(undefined));
      return !wait || wait.until <= now;
    });
  }
}
