// The pointers from a person to their tables.

import type { Draft, Reader } from "../../../platform/store/store.ts";
import type { StoredTable, TableRef } from "../records/tables.ts";
import { seatRecords, tableSlot } from "../records/tables.ts";
import type { Table } from "../rules/table/table.ts";
import { seatedOrInvitedIds } from "../rules/table/table.ts";

export async function tablesOf(reader: Reader, guildId: string, userId: string): Promise<StoredTable[]> {
  const { tableIds = [] } = (await reader.read(seatRecords.at(guildId, userId))) ?? {};
  const tables: StoredTable[] = [];
  for (const tableId of tableIds) {
    const record = await reader.read(tableSlot({ guildId, tableId }));
    if (record && seatedOrInvitedIds(record.table).includes(userId))
      tables.push({ ...record, ref: { guildId, tableId } });
  }
  return tables;
}

/** Whose pointers a change of a table changes. */
export function peopleToPoint(before: Table, after: Table): string[] {
  const [was, is] = [seatedOrInvitedIds(before), seatedOrInvitedIds(after)];
  return [...was, ...is].filter((id) => was.includes(id) !== is.includes(id));
}

export async function writePointers(
  draft: Draft,
  guildId: string,
  userId: string,
  changed: { ref: TableRef; table: Table }[],
): Promise<void> {
  const isUnchanged = ({ ref }: StoredTable): boolean => !changed.some((one) => one.ref.tableId === ref.tableId);
  const tableIds = [...(await tablesOf(draft, guildId, userId)).filter(isUnchanged), ...changed]
    .filter(({ table }) => seatedOrInvitedIds(table).includes(userId))
    .map(({ ref }) => ref.tableId);
  if (tableIds.length > 0) draft.write(seatRecords.at(guildId, userId), { tableIds });
  else draft.delete(seatRecords.at(guildId, userId));
}
