import { KeyedQueue } from "./queue.ts";

/** For each key, one run at a time and one waiting, which all who ask meanwhile share. It begins after they asked. */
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
