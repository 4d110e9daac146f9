import type { Database, DatabaseAddress, OpenOptions, Snapshot } from "./database.ts";
import { openSqlite, sqliteSnapshot } from "./sqlite/open.ts";

export async function connect(address: DatabaseAddress, options: OpenOptions): Promise<Database> {
  if (address.kind === "sqlite") return openSqlite(address.path);
  return (await import("./postgres/open.ts")).openPostgres(address.url, options);
}

export async function openSnapshot(address: DatabaseAddress): Promise<Snapshot> {
  if (address.kind === "sqlite") return sqliteSnapshot(address.path);
  return (await import("./postgres/open.ts")).postgresSnapshot(address.url);
}
