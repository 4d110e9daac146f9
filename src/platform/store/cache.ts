import { LRUCache } from "lru-cache";

const KEPT_RECORDS = 2000;

/** Copies of the records lately used. Safe only because this process is their one writer. */
export class RecordCache {
  // Boxed, so that "there is no such record" can be kept too.
  readonly #copies = new LRUCache<string, { value: unknown }>({ max: KEPT_RECORDS });
  readonly #loading = new Map<string, Promise<unknown>>();

  async get(key: string, load: () => Promise<unknown>): Promise<unknown> {
    const copy = this.#copies.get(key);
    if (copy) return copy.value;
    const shared = this.#loading.get(key);
    if (shared) return shared;

    const loading = load();
    this.#loading.set(key, loading);
    try {
      const value = await loading;
      // A write that ended meanwhile has made this read out of date.
      if (this.#loading.get(key) === loading) this.#copies.set(key, { value });
      return value;
    } finally {
      if (this.#loading.get(key) === loading) this.#loading.delete(key);
    }
  }

  set(key: string, value: unknown): void {
    this.#loading.delete(key);
    this.#copies.set(key, { value });
  }

  drop(key: string): void {
    this.#loading.delete(key);
    this.#copies.delete(key);
  }
}
