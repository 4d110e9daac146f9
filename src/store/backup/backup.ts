import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { asHostError, HostError } from "../../runtime/host-error.ts";
import { openSnapshot } from "../connect.ts";
import { type DatabaseAddress, type Row, type Rows, slices } from "../database.ts";
import { checkFormat, FORMAT_KEY, halfRestored } from "../format.ts";
import { kindIn } from "../migrations/index.ts";
import type { BackupRule } from "../migrations/migration.ts";
import { decode } from "../slot.ts";
import { backupText, type Entry, looksLikeBackup } from "./file.ts";
import { publish } from "./folder.ts";
import { Tally } from "./tally.ts";

export interface Watcher {
  progress(doing: string, records: number): void | Promise<void>;
  signal?: AbortSignal;
}

/** Undefined for a record that a backup does without. */
function entryOf({ key, value }: Row, { schema, inBackup, whenDamaged }: BackupRule): Entry | undefined {
  if (inBackup === "left out") return undefined;
  const record = decode(schema, value);
  if (record !== undefined) return { key, value: inBackup === "whole" ? record : inBackup(record) };
  // A damaged record's text may hold a live secret, so only its place is kept: it must not come back as a new player.
  return whenDamaged === "refused" ? { key, value: null } : undefined;
}

/** Writes `rows`, which are of format `version`, as a backup of that same format. */
export async function writeBackup(rows: Rows, version: number, file: string, watcher: Watcher): Promise<Tally> {
  const tally = new Tally(rows.place);
  function entriesOf(row: Row): Entry[] {
    const kind = kindIn(version, row.key);
    if (!kind && row.key !== FORMAT_KEY) tally.countUnknown(row.key);
    const entry = kind && entryOf(row, kind);
    return entry ? [entry] : [];
  }
  async function* batches(): AsyncGenerator<Entry[]> {
    for await (const slice of slices(rows, "")) {
      const entries = slice.flatMap(entriesOf);
      for (const entry of entries) tally.count(entry);
      await watcher.progress("Backing up", tally.records);
      yield entries;
    }
  }
  const output = createWriteStream(file, { mode: 0o600, flush: true });
  await pipeline(backupText(version, batches()), output, { signal: watcher.signal });
  return tally;
}

/** Writes one snapshot to `file`, which appears whole or not at all. It never upgrades the database. */
export async function backUp(address: DatabaseAddress, file: string, watcher: Watcher): Promise<Tally> {
  const snapshot = await openSnapshot(address);
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const { condition, version } = await checkFormat(snapshot);
    if (condition === "half-restored") throw halfRestored(snapshot.place);
    await checkReplaceable(file);
    const tally = await writeBackup(snapshot, version, partial, watcher);
    if (tally.records === 0 && existsSync(file)) {
      throw new HostError(
        `${snapshot.place} is empty, so the earlier ${file} was kept.`,
        "Check DATABASE_URL, or give another file name.",
      );
    }
    await publish(partial, file);
    return tally;
  } catch (error) {
    if (existsSync(partial)) await rm(partial);
    if (watcher.signal?.aborted) throw new HostError("The backup was interrupted, and left no file.", "Run it again.");
    throw asHostError(
      error,
      `No backup of ${snapshot.place} was made`,
      `Check that it is a Pips database, and that ${dirname(file)} exists, has room and is writable.`,
    );
  } finally {
    await snapshot.close();
  }
}

/** A slip of the hand must not put a backup over the database, or over `.env`. */
async function checkReplaceable(file: string): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && (await looksLikeBackup(file)))) return;
  throw new HostError(`${file} exists and is not a Pips backup, so it was left as it is.`, "Give another file name.");
}
