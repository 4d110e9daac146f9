// Format 3 keeps a match as its log, and a leaver in their seat. No record but a table's changes, so no pot is read.

import { z } from "zod";
import type { RawRecords } from "../../platform/store/raw-records.ts";
import * as format2 from "./format-2-kinds.ts";
import { convertMatch, isSitter, type OldTable } from "./format-3-match.ts";

const pointers = z.object({ tableIds: z.array(z.string()) });

export async function toFormat3(records: RawRecords): Promise<void> {
  // Rebuild the pointers from the tables: format 2 could leave stale ones, and nothing clears those any more.
  for await (const { key, value } of records.scan("seat:"))
    if (format2.pointer.safeParse(value).success) await records.delete(key);
  for await (const { key, value } of records.scan("table:")) {
    const record = format2.table.safeParse(value).data;
    if (!record) continue;
    const old = withKeptSeatsInvited(record.table);
    await records.write(key, { ...record, table: convertTable(old) });
    const [, guildId, tableId] = key.split(":");
    for (const { id } of [...old.seats.filter(isSitter), ...(old.invited ?? [])]) {
      const pointerKey = `seat:${guildId}:${id}`;
      const held = pointers.safeParse(await records.read(pointerKey)).data?.tableIds ?? [];
      await records.write(pointerKey, { tableIds: [...new Set([...held, tableId])] });
    }
  }
  for await (const { key, value } of records.scan("closing:")) {
    const closing = format2.closing.safeParse(value).data;
    if (!closing) continue;
    await records.write(key.replace("closing:", "table:"), closedTable(closing));
    await records.delete(key);
  }
}

/** Format 1 kept a rematch's seats by seating people who were not ready. They are invitees whose holds have lapsed. */
function withKeptSeatsInvited(table: OldTable): OldTable {
  const invited = table.seats.flatMap((one, seat) =>
    isSitter(one) && one.isReady === false ? [{ id: one.id, name: one.name, seat }] : [],
  );
  const seats = table.seats.map((one) => {
    if (!isSitter(one)) return one;
    const { isReady, ...sitter } = one;
    return isReady === false ? null : sitter;
  });
  return { ...table, seats, ...(invited.length > 0 && { invited }) };
}

function convertTable(old: OldTable): object {
  const { departed: _, ratings: __, match, ...table } = old;
  return { ...table, match: null, result: null, ...(match && convertMatch({ ...old, match })) };
}

/** Its rules were not kept, and a closed table without seats shows none. */
function closedTable({ display, showsResult, closedAt }: z.infer<typeof format2.closing>): object {
  return {
    table: {
      rules: { game: "draw", seats: 2, partners: false },
      level: "normal",
      seats: [],
      openerSeat: null,
      match: null,
      result: null,
      isClosed: true,
      rematches: display.rematches,
      turnCount: 0,
      turnBeganAt: closedAt,
      touchedAt: closedAt,
    },
    revision: display.revision + 1,
    // This record is not enough to draw a result again, so leave its message alone.
    display: showsResult ? { ...display, messageId: null, isPostInDoubt: undefined } : display,
  };
}
