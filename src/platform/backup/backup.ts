import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createGzip } from "node:zlib";
import { asHostError, HostError } from "../runtime/host-error.ts";
import { openSnapshot } from "../store/connect.ts";
import { type DatabaseAddress, ROWS_A_WRITE, type Row, type Rows } from "../store/database.ts";
import { checkFormat, type Format, halfRestored, isBookkeeping } from "../store/format.ts";
import type { BackupRule, Formats } from "../store/migration.ts";
import { kindIn } from "../store/migration.ts";
import { decode } from "../store/slot.ts";
import { backupText, type Entry, looksLikeBackup } from "./file.ts";
import { publish } from "./folder.ts";
import { Tally } from "./tally.ts";

/** Bets get a turn after this many characters of records. */
const TEXT_A_TURN = 32_000;

export interface Watcher {
  progress(doing: string, records: number): void | Promise<void>;
  signal?: AbortSignal;
}

/** Undefined for a record that a backup does without. */
function entryOf({ key, value }: Row, { schema, inBackup, whenDamaged }: BackupRule): Entry | undefined {
  if (inBackup === "left out") return undefined;
  const record = decode(schema, value);
  if (record !== undefined) {
    const kept = inBackup === "whole" ? record : inBackup(record);
    return kept === undefined ? undefined : { key, value: kept };
  }
  // A damaged record's text may hold a live secret, so only its place is kept: it must not come back as a new player.
  return whenDamaged === "refused" ? { key, value: null } : undefined;
}

/**
 * Every row, in slices of about one turn's text. V8 takes what outlives a few of its quick collections to be needed for
 * long, so large slices of tables, which are slow to convert, would pile up in memory well after they were written.
 */
async function* smallSlices(rows: Rows): AsyncGenerator<Row[]> {
  for (let [from, limit] = ["", ROWS_A_WRITE]; ; ) {
    const slice = await rows.slice(from, "~", limit);
    if (slice.length > 0) yield slice;
    if (slice.length < limit) return;
    const length = slice.reduce((sum, { value }) => sum + value.length, 0);
    from = `${(slice.at(-1) as Row).key}!`;
    limit = Math.min(ROWS_A_WRITE, Math.ceil((limit * TEXT_A_TURN) / length));
  }
}

export function privateFile(file: string): NodeJS.WritableStream {
  return createWriteStream(file, { mode: 0o600, flush: true });
}

/** Writes `rows` through `streams`, as a backup of the format that they are in. */
export async function writeBackup(
  formats: Formats,
  rows: Rows,
  { version, id }: Pick<Format, "version" | "id">,
  streams: NodeJS.WritableStream[],
  watcher: Watcher,
): Promise<Tally> {
  const tally = new Tally(rows.place);
  function entriesOf(row: Row): Entry[] {
    const kind = kindIn(formats, version, row.key);
    if (!kind && !isBookkeeping(row.key)) tally.countUnknown(row.key);
    const entry = kind && entryOf(row, kind);
    if (entry) tally.count(entry);
    return entry ? [entry] : [];
  }
  async function* batches(): AsyncGenerator<Entry[]> {
    for await (const slice of smallSlices(rows)) {
      let entries: Entry[] = [];
      let length = 0;
      for (const row of slice) {
        entries.push(...entriesOf(row));
        length += row.value.length;
        if (length < TEXT_A_TURN) continue;
        yield entries;
        [entries, length] = [[], 0];
        await nextTurn();
      }
      await watcher.progress("Backing up", tally.records);
      yield entries;
    }
  }
  await pipeline([Readable.from(backupText(version, batches(), id)), ...streams], { signal: watcher.signal });
  return tally;
}

/** It never upgrades the database. */
async function withSnapshot(
  address: DatabaseAddress,
  remedy: string,
  { signal }: Watcher,
  write: (rows: Rows, format: Format) => Promise<Tally>,
): Promise<Tally> {
  const snapshot = await openSnapshot(address);
  try {
    const format = await checkFormat(snapshot);
    if (format.condition === "half-restored") throw halfRestored(snapshot.place);
    return await write(snapshot, format);
  } catch (error) {
    if (signal?.aborted) throw new HostError("The backup was interrupted, so none was made.", "Run it again.");
    throw asHostError(
      error,
      `No backup of ${snapshot.place} was made`,
      `Check that it is a Pips database, and ${remedy}.`,
    );
  } finally {
    await snapshot.close();
  }
}

/** Writes one snapshot to `file`, which appears whole, and after `check` has passed it, or not at all. */
export async function backUp(
  formats: Formats,
  address: DatabaseAddress,
  file: string,
  watcher: Watcher,
  check?: (partial: string) => Promise<void>,
): Promise<Tally> {
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const remedy = `that ${dirname(file)} exists, has room and is writable`;
  try {
    const tally = await withSnapshot(address, remedy, watcher, async (rows, format) => {
      await checkReplaceable(file);
      const zip = /\.gz$/i.test(file) ? [createGzip()] : [];
      return writeBackup(formats, rows, format, [...zip, privateFile(partial)], watcher);
    });
    if (tally.isEmpty && existsSync(file)) {
      throw new HostError(
        `${tally.place} is empty, so the earlier ${file} was kept.`,
        "Check DATABASE_URL, or give another file name.",
      );
    }
    await check?.(partial);
    await publish(partial, file);
    return tally;
  } catch (error) {
    if (existsSync(partial)) await rm(partial);
    throw asHostError(error, `${file} was not saved`, `Check ${remedy}.`);
  }
}

/** Writes one snapshot as plain text. One that fails lacks its last line, so no restore takes it. */
export function backUpToStream(
  formats: Formats,
  address: DatabaseAddress,
  output: NodeJS.WritableStream,
  watcher: Watcher,
): Promise<Tally> {
  return withSnapshot(address, "that whatever reads the backup takes all of it", watcher, (rows, format) =>
    writeBackup(formats, rows, format, [output], watcher),
  );
}

/** A slip of the hand must not put a backup over the database, or over `.env`. */
async function checkReplaceable(file: string): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && (await looksLikeBackup(file)))) return;
  throw new HostError(`${file} exists and is not a Pips backup, so it was left as it is.`, "Give another file name.");
}
