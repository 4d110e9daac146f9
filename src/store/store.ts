import type { Database } from "./database.ts";
import { DamagedRecord, StoreError } from "./errors.ts";
import { KeyedQueue } from "./queue.ts";
import { type Slot, unwrap } from "./slot.ts";
import type { Ticket } from "./ticket.ts";

export interface Reader {
  read<Value>(slot: Slot<Value>): Promise<Value | undefined>;
}

/** What an update sees. Its changes are held back until it returns, and dropped if it throws. */
export interface Draft extends Reader {
  write<Value>(slot: Slot<Value>, value: Value): void;
}

export class Store implements Reader {
  readonly #queue = new KeyedQueue();

  constructor(readonly database: Database) {}

  async read<Value>({ key, schema }: Slot<Value>): Promise<Value | undefined> {
    const envelope = await this.database.keyv.getRaw(key).catch((cause: unknown) => {
      // A JSON error quotes the record, which may hold a live secret, so it is not passed on.
      throw cause instanceof SyntaxError ? new DamagedRecord(key) : new StoreError("A read failed", { cause });
    });
    if (envelope === undefined) return undefined;
    const value = unwrap(schema, envelope);
    if (value === undefined) throw new DamagedRecord(key);
    return value;
  }

  /** The one way to change records: wait for their turn, read, decide, write, and only then give the result. */
  update<Result>(slots: Slot<unknown>[], ticket: Ticket, change: (draft: Draft) => Promise<Result>): Promise<Result> {
    const keys = slots.map(({ key }) => key);
    return this.#queue.run(keys, async () => {
      ticket.check();
      const changes = new Map<string, unknown>();
      const result = await change({
        read: (slot) => this.read(slot),
        write: ({ key }, value) => {
          if (!keys.includes(key)) throw new Error(`${key} is not held by this update`);
          changes.set(key, value);
        },
      });
      if (changes.size > 0) await this.#write(changes, ticket);
      return result;
    });
  }

  async #write(changes: Map<string, unknown>, ticket: Ticket): Promise<void> {
    ticket.keep();
    try {
      const written = await this.database.keyv.setMany([...changes].map(([key, value]) => ({ key, value })));
      if (!written.every(Boolean)) throw new Error("keyv did not confirm the write");
      ticket.mayHaveWritten = true;
    } catch (cause) {
      ticket.mayHaveWritten ||= !this.database.changedNothing(cause);
      throw new StoreError("A write failed", { cause });
    }
  }
}
