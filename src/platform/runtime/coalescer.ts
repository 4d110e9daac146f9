import { KeyedQueue } from "./queue.ts";

/**
 * Runs work one at a time for each key. Callers who ask during a run all share one further run, which begins after they
 * asked.
 */
export class Coalescer<Result> {
  readonly #queue = new KeyedQueue();
  readonly #waiting = new Map<string, Promise<Result>>();

  run(key: string, work: () => Promise<Result>): Promise<Result> {
    const begin = (): Promise<Result> => {
      this.#waiting.delete(key);
      return work();
    };
    const run = this.#waiting.get(key) ?? this.#queue.run([key], () => Promise.resolve().then(begin));
    this.#waiting.set(key, run);
    return run;
  }
}
