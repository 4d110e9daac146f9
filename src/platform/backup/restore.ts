import { addAbortSignal } from "node:stream";
import { asHostError, HostError } from "../runtime/host-error.ts";
import { connect } from "../store/connect.ts";
import { type Database, type DatabaseAddress, ROWS_A_WRITE, rowAt, slices, writeRows } from "../store/database.ts";
import { checkFormat, FORMAT_KEY, FORMAT_VERSION, holdsData } from "../store/format.ts";
import { migrate } from "../store/migrate.ts";
import type { Formats } from "../store/migration.ts";
import type { Watcher } from "./backup.ts";
import { type Entry, type Header, readBackup } from "./file.ts";
import { type Source, UnsoundBackup } from "./lines.ts";
import { Tally } from "./tally.ts";

const SET_ASIDE: Record<DatabaseAddress["kind"], string> = {
  sqlite: "To set it aside, move that file, and any -wal and -shm file beside it, to another folder.",
  postgres: "To set it aside, make a new database with createdb and put its name in DATABASE_URL.",
};

/** Fills an empty store. From before the first line is read until all is checked and in, a mark keeps any bot out. */
export async function restore(
  formats: Formats,
  address: DatabaseAddress,
  source: Source,
  watcher: Watcher,
): Promise<Tally> {
  const database = await connect(address, { alone: true });
  try {
    const isLeftOver = (await checkFormat(database)).condition === "half-restored";
    if (!isLeftOver && (await holdsData(database))) {
      throw new HostError(`${database.place} already holds data, so nothing was restored.`, SET_ASIDE[address.kind]);
    }
    const earlierMark = await rowAt(database, FORMAT_KEY);
    await writeRows(database, [{ key: FORMAT_KEY, value: { version: FORMAT_VERSION, restoring: true } }]);
    await clear(database);

    const tally = new Tally(database.place);
    const header = await fill(formats, database, source, tally, watcher).catch(async (error: unknown) => {
      if (error instanceof UnsoundBackup) {
        await clear(database);
        await (earlierMark ? database.writeAndDelete([earlierMark], []) : database.writeAndDelete([], [FORMAT_KEY]));
      }
      throw error;
    });
    await migrate(formats, database, header.format, header.database, { isRestore: true });
    return tally;
  } catch (error) {
    throw asHostError(error, `The restore into ${database.place} did not finish`, 'Run "pips restore FILE" again.');
  } finally {
    source.bytes.destroy();
    await database.close();
  }
}

async function fill(
  formats: Formats,
  database: Database,
  source: Source,
  tally: Tally,
  { progress, signal }: Watcher,
): Promise<Header> {
  signal?.throwIfAborted();
  if (signal) addAbortSignal(signal, source.bytes);
  const batch: Entry[] = [];
  const header = await readBackup(formats, source, async (entry) => {
    tally.count(entry);
    if (batch.push(entry) < ROWS_A_WRITE) return;
    signal?.throwIfAborted();
    await writeRows(database, batch.splice(0));
    await progress("Restoring", tally.records);
  });
  if (batch.length > 0) await writeRows(database, batch);
  return header;
}

/** Deletes everything but the mark. */
async function clear(database: Database): Promise<void> {
  for await (const rows of slices(database, "")) {
    const keys = rows.map(({ key }) => key).filter((key) => key !== FORMAT_KEY);
    await database.writeAndDelete([], keys);
  }
}
