import { createRequire } from "node:module";
import type Sqlite from "better-sqlite3";
import { answerQuestions } from "../../runtime/thread.ts";
import type { Query, Statement } from "./thread.ts";

// Version 13 of better-sqlite3 ships its binaries but crashes Node 20, and a crash cannot be caught.
const driverName = Number.parseInt(process.versions.node, 10) >= 22 ? "better-sqlite3" : "better-sqlite3-node20";
const Driver: typeof Sqlite = createRequire(import.meta.url)(driverName);

interface OpenFile {
  connection: Sqlite.Database;
  prepared: Map<string, Sqlite.Statement>;
}

const files = new Map<string, OpenFile>();

function run({ connection, prepared }: OpenFile, { sql, values }: Statement): unknown[] {
  const statement = prepared.get(sql) ?? connection.prepare(sql);
  prepared.set(sql, statement);
  if (statement.reader) return statement.all(values);
  statement.run(values);
  return [];
}

function answer(query: Query): unknown[] {
  const file = files.get(query.file) ?? { connection: new Driver(query.file), prepared: new Map() };
  files.set(query.file, file);
  if ("sql" in query) return run(file, query);
  const runAll = (): unknown[] => query.together.flatMap((statement) => run(file, statement));
  // Inside a longer transaction no new one is needed, as a failure ends the whole of that transaction.
  return file.connection.inTransaction ? runAll() : file.connection.transaction(runAll).immediate();
}

answerQuestions(answer, () => {
  for (const { connection } of files.values()) connection.close();
});
