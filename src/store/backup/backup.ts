import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { asHostError, HostError } from "../../runtime/host-error.ts";
import { type Row, slices } from "../database.ts";
import { checkFormat, halfRestored } from "../format.ts";
import { type DatabaseAddress, openSnapshot } from "../open.ts";
import { kindOf } from "../records/index.ts";
import { decode } from "../slot.ts";
import { backupText, type Entry, looksLikeBackup } from "./file.ts";

export interface Tally {
  place: string;
  records: number;
  pots: number;
  damaged: number;
}

export interface Watcher {
  progress(doing: string, records: number): void;
  signal?: AbortSignal;
}

export function countIn(tally: Tally, { key, value }: Entry): void {
  tally.records += 1;
  if (value === null) tally.damaged += 1;
  else if (key.startsWith("player:")) tally.pots += 1;
}

function entriesOf({ key, value }: Row): Entry[] {
  const kind = kindOf(key);
  if (!kind || kind.inBackup === "left out") return [];
  const record = decode(kind.schema, value);
  // A damaged record's text may hold a live secret, so only its place is kept: it must not come back as a new player.
  return [{ key, value: record === undefined ? null : kind.inBackup === "whole" ? record : kind.inBackup(record) }];
}

/** Writes one snapshot to `file`, which appears whole or not at all. */
export async function backUp(address: DatabaseAddress, file: string, { progress, signal }: Watcher): Promise<Tally> {
  const snapshot = await openSnapshot(address);
  const tally: Tally = { place: snapshot.place, records: 0, pots: 0, damaged: 0 };
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  async function* batches(): AsyncGenerator<Entry[]> {
    for await (const rows of slices(snapshot, "")) {
      const entries = rows.flatMap(entriesOf);
      for (const entry of entries) countIn(tally, entry);
      progress("Backing up", tally.records);
      yield entries;
    }
  }

  try {
    if ((await checkFormat(snapshot)) === "half-restored") throw halfRestored(snapshot.place);
    await checkReplaceable(file);
    await pipeline(backupText(batches()), createWriteStream(partial, { mode: 0o600, flush: true }), { signal });
    if (tally.records === 0 && existsSync(file)) {
      throw new HostError(
        `${snapshot.place} is empty, so the earlier ${file} was kept.`,
        "Check DATABASE_URL, or give another file name.",
      );
    }
    await rename(partial, file);
    await syncFolder(dirname(file));
    return tally;
  } catch (error) {
    if (existsSync(partial)) await rm(partial);
    if (signal?.aborted) throw new HostError("The backup was interrupted, and left no file.", "Run it again.");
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

/** Makes the new name outlive a power cut. Windows cannot open a folder, and needs no such step. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
