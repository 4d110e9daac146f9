import { createRequire } from "node:module";
import type Sqlite from "better-sqlite3";
import { answerQuestions } from "../../runtime/thread.ts";
import type { Query } from "./thread.ts";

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

answerQuestions(run, () => {
  for (const { connection } of files.values()) connection.close();
});
