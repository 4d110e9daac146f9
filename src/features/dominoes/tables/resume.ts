import { randomInt } from "node:crypto";
import type { RawRecords } from "../../../platform/store/migration.ts";
import { refOf, seatRecords, tableRecords } from "../records/tables.ts";
import { asRestored } from "../rules/table/restoring.ts";
import { expectedAt } from "../rules/table/table.ts";

/** Deals each restored table's hand again, and points its people to it. The timers take it up at the next start. */
export async function resumeTables(records: RawRecords): Promise<void> {
  for await (const { key, value } of records.scan(tableRecords.range().key)) {
    const record = tableRecords.schema.safeParse(value).data;
    if (!record) continue;
    const table = asRestored(record.table, { now: Date.now(), random: randomInt });
    await records.write(key, { ...record, table, revision: record.revision + 1 });
    const { guildId, tableId } = refOf(key);
    for (const userId of expectedAt(table)) {
      const slot = seatRecords.at(guildId, userId);
      const { tableIds = [] } = slot.schema.safeParse(await records.read(slot.key)).data ?? {};
      await records.write(slot.key, { tableIds: [...tableIds, tableId] });
    }
  }
}
