import { asHostError } from "../runtime/host-error.ts";
import { type Database, type Snapshot, writeRows } from "./database.ts";
import { checkFormat, FORMAT_KEY, FORMAT_VERSION, halfRestored } from "./format.ts";
import { openSqlite, sqliteSnapshot } from "./sqlite/open.ts";

export type DatabaseAddress = { kind: "sqlite"; path: string } | { kind: "postgres"; url: string };

export interface OpenOptions {
  /** Refuse if any bot is using the database, and keep them all out. A SQLite file is always opened so. */
  alone?: boolean;
  /** Told when the claim is lost, and when it is back. */
  report?: (news: string) => void;
}

export async function connect(address: DatabaseAddress, options: OpenOptions = {}): Promise<Database> {
  if (address.kind === "sqlite") return openSqlite(address.path);
  return (await import("./postgres/open.ts")).openPostgres(address.url, options);
}

export async function openSnapshot(address: DatabaseAddress): Promise<Snapshot> {
  if (address.kind === "sqlite") return sqliteSnapshot(address.path);
  return (await import("./postgres/open.ts")).postgresSnapshot(address.url);
}

/** Opens the database for play, and makes it if it is not there. */
export async function openDatabase(
  address: DatabaseAddress,
  options?: OpenOptions,
): Promise<{ database: Database; isNew: boolean }> {
  const database = await connect(address, options);
  try {
    const condition = await checkFormat(database);
    if (condition === "half-restored") throw halfRestored(database.place);
    if (condition === "empty") await writeRows(database, [{ key: FORMAT_KEY, value: { version: FORMAT_VERSION } }]);
    return { database, isNew: condition === "empty" };
  } catch (error) {
    await database.close();
    throw asHostError(
      error,
      `Cannot use ${database.place}`,
      "Check that it has room, and that this user may write to it.",
    );
  }
}
