import { setImmediate as nextTurn } from "node:timers/promises";
import { type Database, type RecordChange, ROWS_A_WRITE, writeRows } from "./database.ts";

interface Job {
  entries: RecordChange[];
  begin: () => void;
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** Commits together all the writes that came while the last commit was under way, so that they share one sync. */
export class BatchWriter {
  readonly #waiting: Job[] = [];
  #isBusy = false;

  constructor(private readonly database: Database) {}

  /** Lands all of `entries` or none. `begin` runs just before they are sent, and calls the write off by throwing. */
  write(entries: RecordChange[], begin: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ entries, begin, resolve, reject });
      if (!this.#isBusy) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#isBusy = true;
    while (this.#waiting.length > 0) {
      await nextTurn();
      await this.#commit(this.#takeBatch());
    }
    this.#isBusy = false;
  }

  #takeBatch(): Job[] {
    let rows = 0;
    const overflow = this.#waiting.findIndex(({ entries }) => {
      rows += entries.length;
      return rows > ROWS_A_WRITE;
    });
    if (overflow === -1) return this.#waiting.splice(0);
    // A job that is too large to share a commit has one to itself.
    return this.#waiting.splice(0, Math.max(overflow, 1));
  }

  async #commit(jobs: Job[]): Promise<void> {
    const begun = jobs.filter(({ begin, reject }) => {
      try {
        begin();
        return true;
      } catch (error) {
        reject(error);
        return false;
      }
    });
    if (begun.length === 0) return;
    try {
      await writeRows(
        this.database,
        begun.flatMap(({ entries }) => entries),
      );
      for (const { resolve } of begun) resolve();
    } catch (error) {
      for (const { reject } of begun) reject(error);
    }
  }
}
