import { createRequire } from "node:module";
import { parentPort } from "node:worker_threads";
import type Sqlite from "better-sqlite3";
import type { Answer, Query } from "./thread.ts";

// Version 13 ships its binaries but crashes Node 20, and a crash cannot be caught.
const driverName = Number.parseInt(process.versions.node, 10) >= 22 ? "better-sqlite3" : "better-sqlite3-node20";
const Driver: typeof Sqlite = createRequire(import.meta.url)(driverName);

const files = new Map<string, { connection: Sqlite.Database; statements: Map<string, Sqlite.Statement> }>();

function run({ file, sql, values }: Query): unknown[] {
  const open = files.get(file) ?? { connection: new Driver(file), statements: new Map<string, Sqlite.Statement>() };
  files.set(file, open);
  const statement = open.statements.get(sql) ?? open.connection.prepare(sql);
  open.statements.set(sql, statement);
  if (statement.reader) return statement.all(values);
  statement.run(values);
  return [];
}

function answer(query: Query): Answer {
  try {
    return { rows: run(query) };
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    return { error: { message, code } };
  }
}

parentPort?.on("message", (query: Query | "close") => {
  if (query !== "close") return parentPort?.postMessage(answer(query));
  for (const { connection } of files.values()) connection.close();
  parentPort?.close();
});
