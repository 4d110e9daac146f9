import pg from "pg";
import { ClaimLost } from "../errors.ts";
import { KeyedQueue } from "../queue.ts";

export const STATEMENT_TIMEOUT_MS = 5000;

export function connectionSettings(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: "pips",
    connectionTimeoutMillis: 5000,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    // The server's own timeout says what became of a statement. This one is for a server that says nothing.
    query_timeout: STATEMENT_TIMEOUT_MS + 3000,
  };
}

/** The server refused the statement and rolled it back, and the connection is still good. */
export function wasRolledBack(error: unknown): boolean {
  // `severity` is translated, so the codes of a lost connection or a shutdown are ruled out instead.
  return error instanceof pg.DatabaseError && !/^(08|57P|58|XX|25P0|40003)/.test(error.code ?? "XX");
}

/** One connection, used one statement at a time, and never again after anything has gone wrong with it. */
export class Session {
  isOpen = true;
  readonly #queue = new KeyedQueue();

  static async open(url: string): Promise<Session> {
    const session = new Session(new pg.Client(connectionSettings(url)));
    await session.client.connect();
    return session;
  }

  private constructor(private readonly client: pg.Client) {
    client.on("error", () => this.close());
  }

  query<Row>(sql: string, values?: unknown[]): Promise<Row[]> {
    return this.#queue.run(["connection"], async () => {
      if (!this.isOpen) throw new ClaimLost();
      try {
        return (await this.client.query(sql, values)).rows;
      } catch (error) {
        if (!wasRolledBack(error)) this.close();
        throw error;
      }
    });
  }

  close(): void {
    this.isOpen = false;
    void this.client.end();
  }
}
