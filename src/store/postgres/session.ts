import pg from "pg";
import { KeyedQueue } from "../../runtime/queue.ts";
import type { Row, Rows } from "../database.ts";
import { ClaimLost } from "../errors.ts";

const STATEMENT_TIMEOUT_MS = 5000;

export const SLICE = `SELECT key, value FROM public.keyv
  WHERE key >= $1 COLLATE "C" AND key < $2 COLLATE "C" ORDER BY key COLLATE "C" LIMIT $3`;

export function connectionSettings(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: "pips",
    connectionTimeoutMillis: 5000,
    // The server's own timeout says what became of a statement. This one is for a server that says nothing.
    query_timeout: STATEMENT_TIMEOUT_MS + 3000,
  };
}

const rolledBack = new WeakSet<object>();

/** The server refused the statement and went on answering. After a crash or a shutdown, nobody knows. */
export function wasRolledBack(error: unknown): boolean {
  return rolledBack.has(error as object);
}

/** One connection, used one statement at a time, and never again after anything has gone wrong with it. */
export class Session {
  isOpen = true;
  readonly #queue = new KeyedQueue();

  static async open(url: string): Promise<Session> {
    const session = new Session(new pg.Client(connectionSettings(url)));
    await session.client.connect();
    // Set here and not at connection, which a pooler would refuse.
    await session.query(`SET statement_timeout = ${STATEMENT_TIMEOUT_MS}`);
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
        if (error instanceof pg.DatabaseError && (await this.client.query("SELECT 1").catch(() => false)))
          rolledBack.add(error);
        else this.close();
        throw error;
      }
    });
  }

  readonly slice: Rows["slice"] = (...range) => this.query<Row>(SLICE, range);

  close(): void {
    this.isOpen = false;
    void this.client.end();
  }
}
