import type { Database } from "./database.ts";
import { checkFormat, FORMAT, FORMAT_VERSION } from "./format.ts";
import { openSqlite } from "./sqlite/open.ts";

export type DatabaseAddress = { kind: "sqlite"; path: string };

export async function openDatabase(address: DatabaseAddress): Promise<{ database: Database; isNew: boolean }> {
  const database = await openSqlite(address.path);
  const isNew = await checkFormat(database);
  if (isNew) await database.keyv.set(FORMAT.key, { version: FORMAT_VERSION });
  return { database, isNew };
}
