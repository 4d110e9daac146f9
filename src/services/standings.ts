import type { Holding } from "../core/pots/seasons.ts";
import { catchUp } from "../core/pots/seasons.ts";
import type { Standing } from "../core/pots/standings.ts";
import { KeyedQueue } from "../runtime/queue.ts";
import { holdingsOf } from "../store/records/players.ts";
import type { Store } from "../store/store.ts";
import { readServer } from "./players.ts";

export type Census = (Standing & Holding)[];

/** Reads a whole server's pots, at a cost that follows that server's size alone. */
export class Standings {
  readonly #queue = new KeyedQueue();
  readonly #notBegun = new Map<string, Promise<Census>>();

  constructor(private readonly store: Store) {}

  /** A server has one scan at a time. All who ask during it share the next, so nobody gets figures older than their question. */
  of(guildId: string): Promise<Census> {
    const shared = this.#notBegun.get(guildId);
    if (shared) return shared;
    const census = Promise.resolve().then(() =>
      this.#queue.run([guildId], () => {
        this.#notBegun.delete(guildId);
        return this.#scan(guildId);
      }),
    );
    this.#notBegun.set(guildId, census);
    return census;
  }

  async #scan(guildId: string): Promise<Census> {
    const pots = await storedHoldings(this.store, guildId);
    // Read last, so that no pot has seen a later season than this.
    const server = await readServer(this.store, guildId);
    return pots.map((holding) => catchUp(holding, server));
  }
}

/** Every readable pot of a server, as it was last written. */
export async function storedHoldings(store: Store, guildId: string): Promise<Census> {
  const range = holdingsOf(guildId);
  const pots: Census = [];
  for await (const { key, value } of store.scan(range)) {
    if (value) pots.push(Object.assign(value, { id: key.slice(range.key.length) }));
  }
  return pots;
}
