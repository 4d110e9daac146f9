import { EventEmitter } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { KeyedQueue } from "../runtime/queue.ts";
import { RecordCache } from "./cache.ts";
import type { RecordChange } from "./database.ts";
import { type Database, slices } from "./database.ts";
import { Deadline } from "./deadline.ts";
import { dueRowOf, dueTimesOf } from "./due.ts";
import { DamagedRecord, ifDamaged, ShardLockLost, StoreError } from "./errors.ts";
import { FORMAT_KEY } from "./format.ts";
import { decode, type Slot, unwrap } from "./slot.ts";
import { BatchWriter } from "./writer.ts";

export interface Reader {
  /** The record is shared with other readers: make a changed copy, never change it in place. */
  read<Value>(slot: Slot<Value>): Promise<Value | undefined>;
}

/**
 * What an update sees. Its changes are held back until it returns, so its own reads do not show them, and are dropped
 * if it throws. A later change to a record replaces an earlier one.
 */
export interface Draft extends Reader {
  write<Value>(slot: Slot<Value>, value: Value): void;
  delete(slot: Slot<unknown>): void;
  /**
   * Waits for more records, which the first ones showed to be needed. So that nothing can deadlock, only an update that
   * began with tables alone may ask, only once, and not for tables; and no update begins with tables and other records.
   */
  hold(slots: Slot<unknown>[]): Promise<void>;
}

/** A deletion has an undefined value. */
export interface StagedChange {
  slot: Slot<unknown>;
  value: unknown;
}

/** Only in tests, as it would slow every bet. */
const CHECKS_WRITES = process.env.NODE_ENV === "test";

/** Throws if the record would be read back as damaged. The copy in memory hides that until a restart. */
export function checkFits({ key, schema }: Slot<unknown>, value: unknown): void {
  const { error } = schema.safeParse(JSON.parse(JSON.stringify(value)));
  if (!error) return;
  const faults = error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new Error(`${key} does not fit its schema (${faults.join("; ")})`);
}

interface StoreEvents {
  /** Told before the update gives its result. */
  committed: [change: StagedChange, deadline: Deadline];
  /** The write failed, and may have landed all the same. */
  inDoubt: [change: StagedChange];
}

export class Store extends EventEmitter<StoreEvents> implements Reader {
  readonly #queue = new KeyedQueue();
  readonly #writer: BatchWriter;
  #held: { lockGeneration: number; cache: RecordCache } | undefined;

  constructor(private readonly database: Database) {
    super();
    this.#writer = new BatchWriter(database);
  }

  /** It changes whenever another process may have written, and is null while this one may not. */
  get lockGeneration(): number | null {
    return this.database.lockGeneration();
  }

  async read<Value>(slot: Slot<Value>): Promise<Value | undefined> {
    const cache = this.#cache();
    const load = (): Promise<Value | undefined> =>
      slot.whenDamaged === "discarded" ? this.#load(slot).catch(ifDamaged(undefined)) : this.#load(slot);
    return slot.isBulky ? load() : (cache.get(slot.key, load) as Promise<Value | undefined>);
  }

  /** Every record whose key starts with the slot's, with no value if it is damaged. Changes go on meanwhile, so it is no snapshot. */
  async *scan<Value>({ key: prefix, schema }: Slot<Value>): AsyncGenerator<{ key: string; value: Value | undefined }> {
    this.#cache();
    try {
      for await (const rows of slices(this.database, prefix)) {
        for (const row of rows) yield { key: row.key, value: decode(schema, row.value) };
      }
    } catch (cause) {
      throw new StoreError("A scan failed", { cause });
    }
  }

  /** The keys that start with the slot's, some at a time, without reading their records. */
  async *keys({ key: prefix }: Slot<unknown>): AsyncGenerator<string[]> {
    for await (const rows of slices(this.database, prefix)) yield rows.map(({ key }) => key);
  }

  /**
   * The one way to change records: wait for their turn, read, decide, write, and only then give the result.
   * All that one update writes and deletes lands together.
   */
  update<Result>(
    slots: Slot<unknown>[],
    deadline: Deadline,
    change: (draft: Draft) => Promise<Result>,
  ): Promise<Result> {
    const keys = slots.map(({ key }) => key);
    return this.#queue.run(keys, async () => {
      deadline.check();
      const cache = this.#cache();
      const staged = new Map<string, StagedChange>();
      let held = keys;
      const stage = (slot: Slot<unknown>, value: unknown): void => {
        if (!held.includes(slot.key)) throw new Error(`${slot.key} is not held by this update`);
        if (CHECKS_WRITES && value !== undefined) checkFits(slot, value);
        staged.set(slot.key, { slot, value });
      };
      let release = (): void => {};
      const hold = async (more: Slot<unknown>[]): Promise<void> => {
        if (held !== keys) throw new Error("An update may ask for more records only once");
        const added = more.map(({ key }) => key);
        release = await this.#queue.take(added);
        held = [...keys, ...added];
      };
      try {
        const result = await change({
          read: (slot) => this.read(slot),
          write: stage,
          delete: (slot) => stage(slot, undefined),
          hold,
        });
        if (staged.size > 0) await this.#commit(staged, deadline, cache);
        return result;
      } finally {
        release();
      }
    });
  }

  /** An update of one record. `next` gives the same record to leave it, or nothing to delete it. */
  change<Value>(
    slot: Slot<Value>,
    next: (record: Value | undefined) => Value | undefined | Promise<Value | undefined>,
    deadline = new Deadline(),
  ): Promise<void> {
    return this.update([slot], deadline, async (draft) => {
      const before = await draft.read(slot);
      const after = await next(before);
      if (after === before) return;
      if (after === undefined) draft.delete(slot);
      else draft.write(slot, after);
    });
  }

  /** Waits for the updates under way whose keys start with the slot's, and those that are just being asked for. */
  async drain({ key: prefix }: Slot<unknown>): Promise<void> {
    await nextTurn();
    await this.#queue.drain(prefix);
  }

  /** Housekeeping: deletes a record if, once its turn has come, it is still not wanted. */
  deleteIf(slot: Slot<unknown>, isUnwanted: (reader: Reader) => Promise<boolean>): Promise<void> {
    return this.update([slot], new Deadline(), async (draft) => {
      if (await isUnwanted(draft)) draft.delete(slot);
    });
  }

  /** Runs work that forgets someone, and then has all trace of what it deleted wiped from the disk. */
  erasing<Result>(work: () => Promise<Result>): Promise<Result> {
    return work().finally(() => this.database.eraseDeleted?.());
  }

  /** Throws unless the claim is held and the database answers. */
  async ping(): Promise<void> {
    this.#cache();
    await this.database.keyv.get(FORMAT_KEY);
  }

  /** A new cache each time the lock is taken: in between, another process may have written. */
  #cache(): RecordCache {
    const lockGeneration = this.database.lockGeneration();
    if (lockGeneration === null) throw new ShardLockLost();
    if (this.#held?.lockGeneration !== lockGeneration) this.#held = { lockGeneration, cache: new RecordCache() };
    return this.#held.cache;
  }

  async #load<Value>({ key, schema }: Slot<Value>): Promise<Value | undefined> {
    const envelope = await this.database.keyv.getRaw(key).catch((cause: unknown) => {
      // A JSON error quotes the record, which may hold a live secret, so it is not passed on.
      throw cause instanceof SyntaxError ? new DamagedRecord(key) : new StoreError("A read failed", { cause });
    });
    if (envelope === undefined) return undefined;
    const value = unwrap(schema, envelope);
    if (value === undefined) throw new DamagedRecord(key);
    return value;
  }

  async #commit(changes: Map<string, StagedChange>, deadline: Deadline, cache: RecordCache): Promise<void> {
    const entries = [...changes].map(([key, { value }]) => ({ key, value }));
    for (const change of changes.values()) if (change.slot.dueAt) entries.push(...(await this.#dueRowFor(change)));
    let hasBegun = false;
    // Called at the last moment at which the change can still be called off.
    const begin = (): void => {
      if (this.#cache() !== cache) throw new ShardLockLost();
      deadline.commitToFinish();
      hasBegun = true;
    };
    try {
      await this.#writer.write(entries, begin);
    } catch (cause) {
      if (!hasBegun) throw cause;
      for (const key of changes.keys()) cache.drop(key);
      deadline.mayHaveWritten ||= !this.database.changedNothing(cause);
      for (const change of changes.values()) this.emit("inDoubt", change);
      throw new StoreError("A write failed", { cause });
    }
    deadline.mayHaveWritten = true;
    for (const [key, { slot, value }] of changes) if (!slot.isBulky) cache.set(key, value);
    for (const change of changes.values()) this.emit("committed", change, deadline);
  }

  /** None if the stored one is right as it is. A record that is being deleted may be damaged, so its row always goes. */
  async #dueRowFor({ slot, value }: StagedChange): Promise<RecordChange[]> {
    const [times, before] = [dueTimesOf(slot, value), await this.read(slot).catch(ifDamaged(undefined))];
    return value !== undefined && isDeepStrictEqual(times, dueTimesOf(slot, before)) ? [] : [dueRowOf(slot.key, times)];
  }
}
