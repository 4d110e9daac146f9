/** Runs work one at a time for each key, in the order that it came. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<void>>();

  /** Waits for the work that is now in line for any key with this prefix. */
  async drain(prefix: string): Promise<void> {
    await Promise.all([...this.#tails].filter(([key]) => key.startsWith(prefix)).map(([, done]) => done));
  }

  /** Joins every key's line in one step, so work on several keys cannot deadlock. */
  async run<Result>(keys: string[], work: () => Promise<Result>): Promise<Result> {
    const release = await this.take(keys);
    try {
      return await work();
    } finally {
      release();
    }
  }

  /** Waits for a turn at all these keys, and returns the function that ends the turn. */
  async take(keys: string[]): Promise<() => void> {
    let release = (): void => {};
    const done = new Promise<void>((resolve) => {
      release = resolve;
    });
    const ahead = keys.map((key) => this.#tails.get(key));
    for (const key of keys) this.#tails.set(key, done);
    for (const turn of ahead) if (turn) await turn;
    return () => {
      for (const key of keys) if (this.#tails.get(key) === done) this.#tails.delete(key);
      release();
    };
  }
}
