import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

export interface Query {
  file: string;
  sql: string;
  values: unknown[];
}

export type Answer = { rows: unknown[] } | { error: { message: string; code: string | undefined } };

/** Runs SQLite off the main thread, so that a stalled disk cannot stop the bot from answering in time. */
export class SqliteThread {
  readonly #worker = new Worker(createRequire(import.meta.url).resolve("#sqlite-worker"), {
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  /** The worker answers in the order asked. */
  readonly #waiting: { resolve: (rows: unknown[]) => void; reject: (error: Error) => void }[] = [];
  readonly #exited: Promise<void>;
  #failure: Error | undefined;

  constructor() {
    this.#worker.on("message", (answer: Answer) => {
      const asker = this.#waiting.shift();
      if ("rows" in answer) asker?.resolve(answer.rows);
      else asker?.reject(Object.assign(new Error(answer.error.message), { code: answer.error.code }));
    });
    this.#worker.on("error", (error) => {
      this.#failure = error;
    });
    this.#exited = new Promise<void>((resolve) => this.#worker.once("exit", () => resolve())).then(() => {
      this.#failure ??= new Error("The database is closed");
      for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    });
  }

  query<Row>(file: string, sql: string, ...values: unknown[]): Promise<Row[]> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve: resolve as (rows: unknown[]) => void, reject });
      this.#worker.postMessage({ file, sql, values } satisfies Query);
    });
  }

  close(): Promise<void> {
    this.#worker.postMessage("close");
    return this.#exited;
  }
}
