import Keyv, { type KeyvStorageAdapter } from "keyv";
import type { Shards } from "./shards.ts";

export interface Row {
  key: string;
  /** keyv's JSON text. */
  value: string;
}

export interface Rows {
  /** For people: a full path, or an address without its password. */
  readonly place: string;
  /** The first `limit` rows with `from <= key < before`, in key order. */
  slice(from: string, before: string, limit: number): Promise<Row[]>;
}

/** The database as it stood at one moment. It takes no lock, so it can be read beside a running bot. */
export interface Snapshot extends Rows {
  close(): Promise<void>;
}

/** What the store needs of SQLite or PostgreSQL. */
export interface Database extends Snapshot {
  readonly keyv: Keyv;
  /** Makes this process the only writer for these shards' servers. */
  claim(shards: Shards): Promise<void>;
  /** Counts the unbroken spells for which the claim has been held; null while it is lost. */
  tenure(): number | null;
  /** Whether a write that failed with `error` is known not to have landed. */
  changedNothing(error: unknown): boolean;
}

export function keyvOn(store: KeyvStorageAdapter): Keyv {
  // No `error` listener, ever: with one, keyv reports a failed read as a missing record.
  const keyv = new Keyv({
    store,
    checkExpired: false,
    serialization: { stringify: JSON.stringify, parse: JSON.parse },
  });
  if (keyv.store !== store) throw new Error("keyv did not accept the storage adapter");
  return keyv;
}

/** Both adapters send this many rows as one SQL statement, which lands whole or not at all. */
export const ROWS_A_WRITE = 128;

export async function writeRows({ keyv }: Database, entries: { key: string; value: unknown }[]): Promise<void> {
  if (entries.length > ROWS_A_WRITE) throw new RangeError("Too many rows for one statement");
  if (!(await keyv.setMany(entries)).every(Boolean)) throw new Error("keyv did not confirm the write");
}

/** Every row whose key starts with `prefix`, in slices so that other work goes on between them. */
export async function* slices(rows: Rows, prefix: string): AsyncGenerator<Row[]> {
  // Keys are ASCII letters, digits and colons, which all sort between "!" and "~".
  for (let from = prefix; ; ) {
    const slice = await rows.slice(from, `${prefix}~`, ROWS_A_WRITE);
    if (slice.length > 0) yield slice;
    if (slice.length < ROWS_A_WRITE) return;
    from = `${(slice.at(-1) as Row).key}!`;
  }
}
