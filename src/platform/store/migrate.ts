import { z } from "zod";
import { applyChanges, type Database, ROWS_A_WRITE, rowAt, slices, type WritableRows } from "./database.ts";
import { dueRowOf, dueTimesOf } from "./due.ts";
import { FORMAT_KEY, FORMAT_VERSION, newDatabaseId } from "./format.ts";
import type { AnyKind } from "./kind.ts";
import type { Formats } from "./migration.ts";
import type { RawRecords } from "./raw-records.ts";
import { decode } from "./slot.ts";

const anything = z.unknown();

/** Brings every record from format `from` to today's and marks the database ready, all in one transaction. */
export function migrate(
  formats: Formats,
  database: Database,
  from: number,
  id = newDatabaseId(),
  { isRestore = false } = {},
): Promise<void> {
  return database.transaction(async (rows) => {
    const records = new BatchedRecords(rows);
    for (const { run } of formats.migrations.slice(from - 1)) await run(records);
    for (const kind of isRestore ? formats.kinds : []) await kind.afterRestore?.(records);
    for (const kind of formats.kinds.filter(({ dueAt }) => dueAt)) await writeDueRows(records, kind);
    await records.write(FORMAT_KEY, { version: FORMAT_VERSION, id });
    await records.flush();
  });
}

async function writeDueRows(records: RawRecords, kind: AnyKind): Promise<void> {
  const range = kind.range();
  for await (const { key, value } of records.scan(range.key)) {
    const { data } = kind.schema.safeParse(value);
    const row = dueRowOf(key, dueTimesOf(range, data));
    if (row.value) await records.write(row.key, row.value);
    // A row with no times has every job look at its record, which clears a damaged one away.
    else if (data === undefined && kind.whenDamaged === "discarded") await records.write(row.key, null);
  }
}

/** Holds one slice of rows and one batch of changes at most, however large the database. */
export class BatchedRecords implements RawRecords {
  readonly #unsent = new Map<string, unknown>();

  constructor(private readonly rows: WritableRows) {}

  async *scan(prefix: string): AsyncGenerator<{ key: string; value: unknown }> {
    await this.flush();
    for await (const slice of slices(this.rows, prefix)) {
      for (const { key, value } of slice) yield { key, value: decode(anything, value) };
    }
  }

  async read(key: string): Promise<unknown> {
    if (this.#unsent.has(key)) return this.#unsent.get(key);
    const row = await rowAt(this.rows, key);
    return row && decode(anything, row.value);
  }

  async write(key: string, value: unknown): Promise<void> {
    this.#unsent.set(key, value);
    if (this.#unsent.size >= ROWS_A_WRITE) await this.flush();
  }

  delete(key: string): Promise<void> {
    return this.write(key, undefined);
  }

  async flush(): Promise<void> {
    const changes = [...this.#unsent].map(([key, value]) => ({ key, value }));
    this.#unsent.clear();
    if (changes.length > 0) await applyChanges(this.rows, changes);
  }
}
