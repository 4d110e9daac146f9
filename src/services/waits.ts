import { ifDamaged } from "../store/errors.ts";
import { idsOf } from "../store/records/kind.ts";
import { waitRecords } from "../store/records/pots.ts";
import { runsKey, type Shards } from "../store/shards.ts";
import type { Store } from "../store/store.ts";

/** Deletes the refill times of forgotten players once they have passed. */
export async function sweepWaits(store: Store, shards: Shards, now: number): Promise<void> {
  for await (const { key, value } of store.scan(waitRecords.range())) {
    if ((value && value.until > now) || !runsKey(shards, key)) continue;
    const slot = waitRecords.at(...idsOf(key));
    await store.deleteIf(slot, async (reader) => {
      const wait = await reader.read(slot).catch(ifDamaged(undefined));
      return !wait || wait.until <= now;
    });
  }
}
