import { accessSync, appendFileSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import KeyvSqlite from "@keyv/sqlite";
import { asHostError, codeOf, HostError, messageOf } from "../../runtime/host-error.ts";
import { type Database, keyvOn, type Row, type Snapshot, type WritableRows } from "../database.ts";
import { checkFormat, notOurs } from "../format.ts";
import { BUSY_TIMEOUT, Scrubber } from "./scrubber.ts";
import { SqliteThread } from "./thread.ts";

// The adapter's own table, except that a value cannot be null, which the adapter would read as a missing record.
const CREATE_TABLE = `CREATE TABLE IF NOT EXISTS keyv (
  key VARCHAR(255) NOT NULL, value TEXT NOT NULL, namespace VARCHAR(255) NOT NULL DEFAULT '', expires BIGINT,
  UNIQUE (key, namespace))`;
const SLICE = "SELECT key, value FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ?";
const UPSERT = `INSERT INTO keyv (key, value, namespace) VALUES (?, ?, '')
  ON CONFLICT (key, namespace) DO UPDATE SET value = excluded.value`;
const DELETE = "DELETE FROM keyv WHERE key = ? AND namespace = ''";
// The size limit makes the write-ahead log shrink again after something has swollen it. In play it stays near 4 MB.
const SETTINGS = ["journal_mode = WAL", "synchronous = FULL", "secure_delete = ON", "journal_size_limit = 8000000"];
// These errors all happen before a commit is complete, so nothing was written. After a failed sync, the outcome is
// unknown.
const BEFORE_COMMIT = /^SQLITE_(FULL|BUSY|LOCKED|READONLY|CONSTRAINT|CORRUPT|ERROR|IOERR_WRITE|IOERR_READ)/;
const WRITE_REMEDY =
  "Check that DATABASE_URL names a file, that this user has write access to it and its folder, and that the disk has room.";

export async function openSqlite(path: string): Promise<Database> {
  const thread = new SqliteThread();
  const query = <Result>(sql: string, ...values: unknown[]) => thread.query<Result>(path, sql, ...values);
  const rows: WritableRows = {
    place: path,
    slice: (...range) => query<Row>(SLICE, ...range),
    async writeAndDelete(written, deleted) {
      const writes = written.map(({ key, value }) => ({ sql: UPSERT, values: [key, value] }));
      const deletions = deleted.map((key) => ({ sql: DELETE, values: [key] }));
      await thread.ask({ file: path, together: [...writes, ...deletions] });
    },
  };
  try {
    mkdirSync(dirname(path), { recursive: true });
    // The file holds the secrets of running games, so only its owner may read it.
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) appendFileSync(path, "", { mode: 0o600 });
    accessSync(path, constants.W_OK);
    // Load the driver and open the file first, so that a failure of either is not reported as a failure to lock.
    await query(BUSY_TIMEOUT);
    await lock(thread, path);

    const tables = await query<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table'");
    if (tables.some(({ name }) => name === "keyv")) await checkFormat(rows);
    else if (tables.length > 0) throw notOurs(path);

    for (const setting of SETTINGS) await query(`PRAGMA ${setting}`);
    await query(CREATE_TABLE);
    const adapter = new KeyvSqlite({
      driver: { name: "custom", connect: async () => ({ query, close: () => thread.close() }) },
    });
    await adapter.ready;
    const scrubber = new Scrubber(thread, path);
    return {
      ...rows,
      eraseDeleted: () => scrubber.noteForgetting(),
      keyv: keyvOn(adapter),
      failure: thread.death.then((error) => threadDied(error, path)),
      // The lock on the file keeps every other process out and covers every shard, for as long as the thread lives.
      keepOthersOut: async () => {},
      letOthersIn: async () => {},
      claim: async () => {},
      lockGeneration: () => (thread.hasEnded ? null : 1),
      async transaction(work) {
        await query("BEGIN IMMEDIATE");
        await work(rows);
        await query("COMMIT");
        await query("PRAGMA wal_checkpoint(TRUNCATE)");
      },
      changedNothing: (error) => BEFORE_COMMIT.test(String(codeOf(error))),
      async close() {
        await scrubber.finish();
        await thread.close();
      },
    };
  } catch (error) {
    await thread.close();
    throw explain(error, path);
  }
}

/**
 * Locks a separate file beside the database, so that a backup can still read the database. The system frees the lock on
 * any exit.
 */
async function lock(thread: SqliteThread, path: string): Promise<void> {
  const file = `${realpathSync(path)}.lock`;
  try {
    for (const sql of ["PRAGMA busy_timeout = 500", "PRAGMA journal_mode = MEMORY", "BEGIN EXCLUSIVE"]) {
      await thread.query(file, sql);
    }
  } catch (error) {
    if (codeOf(error) !== "SQLITE_BUSY") throw asHostError(error, `Cannot write to ${file}`, WRITE_REMEDY);
    throw new HostError(
      `${path} is in use by another running Pips.`,
      "Stop that one first. If you meant to run several bots, use PostgreSQL with SHARD_COUNT and SHARD_IDS.",
    );
  }
}

export async function sqliteSnapshot(path: string): Promise<Snapshot> {
  if (!existsSync(path)) {
    throw new HostError(
      `There is no database at ${path}.`,
      "Run this in the folder that Pips runs in, or set DATABASE_URL.",
    );
  }
  const thread = new SqliteThread();
  try {
    await thread.query(path, "BEGIN");
  } catch (error) {
    await thread.close();
    throw explain(error, path);
  }
  return { place: path, slice: (...range) => thread.query<Row>(path, SLICE, ...range), close: () => thread.close() };
}

function threadDied(error: Error, path: string): HostError {
  return new HostError(
    `Pips stopped because the thread that keeps ${path} died (${error.message}).`,
    "Every result that was shown is stored. Start Pips again, and check that the machine has enough memory.",
  );
}

function explain(error: unknown, path: string): HostError {
  if (error instanceof HostError) return error;
  const code = String(codeOf(error));
  const cause = messageOf(error).split("\n")[0];
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
    return new HostError(
      `${path} is not a database, or is damaged (${cause}). It was left as it is.`,
      "Set DATABASE_URL to the right file, or move this one aside.",
    );
  }
  if (/^(SQLITE_|E[A-Z]+$)/.test(code)) {
    return new HostError(`Cannot open or write to ${path} (${cause}).`, WRITE_REMEDY);
  }
  return new HostError(
    `The SQLite driver did not load (${cause}).`,
    "Use Node 22 or later. On Node 20, install python3, make and a C++ compiler, then run npm install again.",
  );
}
