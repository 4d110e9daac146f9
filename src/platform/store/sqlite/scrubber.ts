import type { SqliteThread } from "./thread.ts";

export const BUSY_TIMEOUT = "PRAGMA busy_timeout = 5000";
const SCRUB_EVERY_MS = 15_000;
/** Bets wait while the file is rewritten, so a file larger than this is rewritten only when the database is closed. */
const REWRITTEN_IN_PLAY_BYTES = 20_000_000;

const SIZE = "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size";

/**
 * Erases deleted data from the database file and its write-ahead log, which both keep it until the log is emptied.
 * `secure_delete` misses the stray copy that SQLite can leave when it moves a row between pages, so the file is also
 * rewritten after someone is forgotten.
 */
export class Scrubber {
  #hasForgotten = false;
  readonly #timer = setInterval(() => this.#scrub(REWRITTEN_IN_PLAY_BYTES), SCRUB_EVERY_MS).unref();

  constructor(
    private readonly thread: SqliteThread,
    private readonly path: string,
  ) {}

  noteForgetting(): void {
    this.#hasForgotten = true;
  }

  finish(): Promise<void> {
    clearInterval(this.#timer);
    return this.#scrub(Number.POSITIVE_INFINITY);
  }

  async #scrub(rewriteUpTo: number): Promise<void> {
    if (this.#hasForgotten) {
      const [size] = await this.thread.query<{ bytes: number }>(this.path, SIZE).catch(() => []);
      if (size && size.bytes <= rewriteUpTo) {
        this.#hasForgotten = false;
        if (!(await this.#attempt("VACUUM"))) this.#hasForgotten = true;
      }
    }
    await this.#attempt("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  /** Gives up at once if a backup's reader is in the way, so that no bet waits. The next scrub tries again. */
  async #attempt(sql: string): Promise<boolean> {
    // The three statements are queued together, so that no write comes between them.
    const steps = ["PRAGMA busy_timeout = 0", sql, BUSY_TIMEOUT].map((step) => this.thread.query(this.path, step));
    return (await Promise.allSettled(steps)).every(({ status }) => status === "fulfilled");
  }
}
