import { Thread } from "../../runtime/thread.ts";

export interface Statement {
  sql: string;
  values: unknown[];
}

/** One statement, or several that are committed together with no other query between them. */
export type Query = { file: string } & (Statement | { together: Statement[] });

/** Runs SQLite off the main thread, so that a stalled disk cannot stop the bot from answering in time. */
export class SqliteThread extends Thread<Query, unknown[]> {
  constructor() {
    super("platform/store/sqlite/worker");
  }

  query<Row>(file: string, sql: string, ...values: unknown[]): Promise<Row[]> {
    return this.ask({ file, sql, values }) as Promise<Row[]>;
  }
}
