import pg from "pg";
import { KeyedQueue } from "../../runtime/queue.ts";
import type { Row, Rows } from "../database.ts";
import { ShardLockLost } from "../errors.ts";

export const STATEMENT_TIMEOUT_MS = 5000;
/**
 * A long transaction's timeout is generous: no player waits on it, and one slow statement must not undo minutes of
 * work.
 */
const PATIENCE_MS = 600_000;

export const SLICE = `SELECT key, value FROM public.keyv
  WHERE key >= $1 COLLATE "C" AND key < $2 COLLATE "C" ORDER BY key COLLATE "C" LIMIT $3`;

/** With this, a statement that row-level security would filter fails instead. */
export const EVERY_ROW = "row_security = off";

/** pg checks the certificate in full for these modes too, but prints a warning that a later version will not. */
function withFullChecks(url: string): string {
  if (new URL(url).searchParams.get("uselibpqcompat") === "true") return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=[&#]|$)/g, "verify-full");
}

export function connectionSettings(url: string): pg.ClientConfig {
  return {
    connectionString: withFullChecks(url),
    application_name: "pips",
    connectionTimeoutMillis: 5000,
    // The server's own timeout should fire first, as it says what became of the statement. This one is for a server
    // that does not answer.
    query_timeout: STATEMENT_TIMEOUT_MS + 3000,
  };
}

const rolledBack = new WeakSet<object>();

/**
 * True if the server refused the statement and went on answering. After a crash or a shutdown, the outcome is unknown.
 */
export function wasRolledBack(error: unknown): boolean {
  return rolledBack.has(error as object);
}

/** One connection, used one statement at a time, and never again after anything has gone wrong with it. */
export class Session {
  isOpen = true;
  readonly #queue = new KeyedQueue();
  #timeout: { query_timeout?: number } = {};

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
      if (!this.isOpen) throw new ShardLockLost();
      try {
        return (await this.client.query({ text: sql, values, ...this.#timeout })).rows;
      } catch (error) {
        if (error instanceof pg.DatabaseError && (await this.client.query("SELECT 1").catch(() => false)))
          rolledBack.add(error);
        else this.close();
        throw error;
      }
    });
  }

  /** If `work` throws, the session ends, which rolls it back. */
  async longTransaction(work: () => Promise<void>): Promise<void> {
    this.#timeout = { query_timeout: PATIENCE_MS };
    try {
      await this.query(`BEGIN; SET LOCAL statement_timeout = ${PATIENCE_MS}`);
      await work();
      await this.query("COMMIT");
    } catch (error) {
      this.close();
      throw error;
    } finally {
      this.#timeout = {};
    }
  }

  readonly slice: Rows["slice"] = (...range) => this.query<Row>(SLICE, range);

  close(): void {
    this.isOpen = false;
    void this.client.end();
  }
}
