import { asHostError, HostError } from "../../runtime/host-error.ts";
import { type Database, ROWS_A_WRITE, slices, writeRows } from "../database.ts";
import { checkFormat, FORMAT_KEY, FORMAT_VERSION } from "../format.ts";
import { connect, type DatabaseAddress } from "../open.ts";
import { countIn, type Tally, type Watcher } from "./backup.ts";
import { backupEntries, type Entry } from "./file.ts";

const SET_ASIDE: Record<DatabaseAddress["kind"], string> = {
  sqlite: "To set it aside, move that file, and any -wal and -shm file beside it, to another folder.",
  postgres: "To set it aside, make a new database with createdb and put its name in DATABASE_URL.",
};

/** Fills an empty store from `file`. Until the last record is in, the store is marked so that no bot opens it. */
export async function restore(address: DatabaseAddress, file: string, watcher: Watcher): Promise<Tally> {
  // The whole file is checked first, so that a bad one leaves the store untouched.
  await readAll(file, "Checking", watcher, async () => {}).catch((error: unknown) => {
    throw asHostError(error, `Could not check ${file}`, "Nothing was restored. Check the file's name, and try again.");
  });

  const database = await connect(address, { alone: true });
  try {
    const isLeftOver = (await checkFormat(database)) === "half-restored";
    if (!isLeftOver && (await database.slice("", "~", 2)).some(({ key }) => key !== FORMAT_KEY)) {
      throw new HostError(`${database.place} already holds data, so nothing was restored.`, SET_ASIDE[address.kind]);
    }
    await writeRows(database, [{ key: FORMAT_KEY, value: { version: FORMAT_VERSION, restoring: true } }]);
    await clear(database);
    const tally = await readAll(file, "Restoring", watcher, (entries) => writeRows(database, entries));
    await writeRows(database, [{ key: FORMAT_KEY, value: { version: FORMAT_VERSION } }]);
    return { ...tally, place: database.place };
  } catch (error) {
    throw asHostError(error, `The restore into ${database.place} did not finish`, 'Run "pips restore FILE" again.');
  } finally {
    await database.close();
  }
}

async function readAll(
  file: string,
  doing: string,
  { progress, signal }: Watcher,
  take: (entries: Entry[]) => Promise<void>,
): Promise<Tally> {
  const tally: Tally = { place: file, records: 0, pots: 0, damaged: 0 };
  const batch: Entry[] = [];
  for await (const entry of backupEntries(file)) {
    countIn(tally, entry);
    if (batch.push(entry) < ROWS_A_WRITE) continue;
    signal?.throwIfAborted();
    await take(batch.splice(0));
    progress(doing, tally.records);
  }
  await take(batch);
  return tally;
}

/** Deletes what an interrupted restore left, but not the mark. */
async function clear(database: Database): Promise<void> {
  for await (const rows of slices(database, "")) {
    await database.keyv.deleteMany(rows.map(({ key }) => key).filter((key) => key !== FORMAT_KEY));
  }
}
