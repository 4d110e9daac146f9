import { asHostError, HostError } from "../../runtime/host-error.ts";
import { connect } from "../connect.ts";
import { type Database, type DatabaseAddress, ROWS_A_WRITE, slices, writeRows } from "../database.ts";
import { checkFormat, FORMAT_KEY, FORMAT_VERSION } from "../format.ts";
import { migrate } from "../migrations/migrate.ts";
import type { Watcher } from "./backup.ts";
import { type Entry, readBackup } from "./file.ts";
import { Tally } from "./tally.ts";

const SET_ASIDE: Record<DatabaseAddress["kind"], string> = {
  sqlite: "To set it aside, move that file, and any -wal and -shm file beside it, to another folder.",
  postgres: "To set it aside, make a new database with createdb and put its name in DATABASE_URL.",
};

/** Fills an empty store from `file`. Until every record is in and of today's format, a mark keeps any bot out. */
export async function restore(address: DatabaseAddress, file: string, watcher: Watcher): Promise<Tally> {
  // The whole file is checked first, so that a bad one leaves the store untouched.
  await readAll(file, new Tally(file), "Checking", watcher, async () => {}).catch((error: unknown) => {
    throw asHostError(error, `Could not check ${file}`, "Nothing was restored. Check the file's name, and try again.");
  });

  const database = await connect(address, { alone: true });
  try {
    const isLeftOver = (await checkFormat(database)).condition === "half-restored";
    if (!isLeftOver && (await database.slice("", "~", 2)).some(({ key }) => key !== FORMAT_KEY)) {
      throw new HostError(`${database.place} already holds data, so nothing was restored.`, SET_ASIDE[address.kind]);
    }
    await writeRows(database, [{ key: FORMAT_KEY, value: { version: FORMAT_VERSION, restoring: true } }]);
    await clear(database);
    const tally = new Tally(database.place);
    const format = await readAll(file, tally, "Restoring", watcher, (entries) => writeRows(database, entries));
    await migrate(database, format);
    return tally;
  } catch (error) {
    throw asHostError(error, `The restore into ${database.place} did not finish`, 'Run "pips restore FILE" again.');
  } finally {
    await database.close();
  }
}

/** Hands over the entries in batches, and gives their format. */
async function readAll(
  file: string,
  tally: Tally,
  doing: string,
  { progress, signal }: Watcher,
  take: (entries: Entry[]) => Promise<void>,
): Promise<number> {
  const batch: Entry[] = [];
  const format = await readBackup(file, async (entry) => {
    tally.count(entry);
    if (batch.push(entry) < ROWS_A_WRITE) return;
    signal?.throwIfAborted();
    await take(batch.splice(0));
    await progress(doing, tally.records);
  });
  await take(batch);
  return format;
}

/** Deletes what an interrupted restore left, but not the mark. */
async function clear(database: Database): Promise<void> {
  for await (const rows of slices(database, "")) {
    const keys = rows.map(({ key }) => key).filter((key) => key !== FORMAT_KEY);
    await database.writeAndDelete([], keys);
  }
}
