import { onTestFinished } from "vitest";
import { SqliteThread } from "../../src/store/sqlite/thread.ts";

/** A second connection to a bot's file, for damaging it or holding it up. */
export function sqliteAt(file) {
  const thread = new SqliteThread();
  onTestFinished(() => thread.close());
  return (sql) => thread.query(file, sql);
}
