import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import KeyvSqlite from "@keyv/sqlite";
import { codeOf, HostError, messageOf } from "../../host-error.ts";
import { type Database, keyvOn, type Row } from "../database.ts";
import { checkFormat, notOurs } from "../format.ts";
import { SqliteThread } from "./thread.ts";

// The adapter's own table, but with no room for a null value, which it would read as a missing record.
const CREATE_TABLE = `CREATE TABLE IF NOT EXISTS keyv (
  key VARCHAR(255) NOT NULL, value TEXT NOT NULL, namespace VARCHAR(255) NOT NULL DEFAULT '', expires BIGINT,
  UNIQUE (key, namespace))`;
const SLICE = "SELECT key, value FROM keyv WHERE key > ? AND key < ? ORDER BY key LIMIT ?";
// These all strike before the commit record is complete. After a failed sync, nobody knows.
const BEFORE_COMMIT = /^SQLITE_(FULL|BUSY|LOCKED|READONLY|CONSTRAINT|CORRUPT|ERROR|IOERR_WRITE|IOERR_READ)/;

export async function openSqlite(path: string): Promise<Database> {
  const thread = new SqliteThread();
  const query = <Result>(sql: string, ...values: unknown[]) => thread.query<Result>(path, sql, ...values);
  const slice = (after: string, before: string, limit: number) => query<Row>(SLICE, after, before, limit);
  try {
    mkdirSync(dirname(path), { recursive: true });
    // Running games' secrets are in it, so it is for its owner only.
    appendFileSync(path, "", { mode: 0o600 });

    const tables = await query<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table'");
    if (tables.some(({ name }) => name === "keyv")) await checkFormat({ place: path, slice });
    else if (tables.length > 0) throw notOurs(path);

    for (const setting of ["journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"]) {
      await query(`PRAGMA ${setting}`);
    }
    await query(CREATE_TABLE);
    const adapter = new KeyvSqlite({
      driver: { name: "custom", connect: async () => ({ query, close: () => thread.close() }) },
    });
    await adapter.ready;
    return {
      place: path,
      keyv: keyvOn(adapter),
      slice,
      changedNothing: (error) => BEFORE_COMMIT.test(String(codeOf(error))),
      close: () => thread.close(),
    };
  } catch (error) {
    await thread.close();
    throw explain(error, path);
  }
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
    return new HostError(
      `Cannot write to ${path} (${cause}).`,
      "Give this user write access to its folder and free some space, or set DATABASE_URL to sqlite://ANOTHER/FILE.",
    );
  }
  return new HostError(
    `The SQLite driver did not load (${cause}).`,
    "Use Node 22 or later. On Node 20, install python3, make and a C++ compiler, then run npm install again.",
  );
}
