import Keyv, { type KeyvStorageAdapter } from "keyv";
import type { Shards } from "./shards.ts";

export type DatabaseAddress = { kind: "sqlite"; path: string } | { kind: "postgres"; url: string };

export interface OpenOptions {
  /** Refuse if any bot is using the database, and keep them all out. A SQLite file is always opened so. */
  alone?: boolean;
  /** Receives news for the host: an upgrade's progress, and when the lock on the shards is lost or regained. */
  report?: (news: string) => void;
}

/** A record to write or, with an undefined value, to delete. */
export interface RecordChange {
  key: string;
  value: unknown;
}

export interface Row {
  key: string;
  /** keyv's JSON text. */
  value: string;
}

export interface Rows {
  /** The database's location, for messages: a full path, or an address without its password. */
  readonly place: string;
  /** The first `limit` rows with `from <= key < before`, in key order. */
  slice(from: string, before: string, limit: number): Promise<Row[]>;
}

/** The database as it stood at one moment. It takes no lock, so it can be read beside a running bot. */
export interface Snapshot extends Rows {
  close(): Promise<void>;
}

export interface WritableRows extends Rows {
  /** Applies all the changes or none, however many there are. No key may appear twice. */
  writeAndDelete(written: Row[], deleted: string[]): Promise<void>;
}

/** What the store needs of SQLite or PostgreSQL. */
export interface Database extends Snapshot, WritableRows {
  readonly keyv: Keyv;
  /** Settles only if the database can never be used again by this process. */
  readonly failure: Promise<Error>;
  /** For an upgrade. Throws if another process is using the database, and keeps them all out until `letOthersIn`. */
  keepOthersOut(): Promise<void>;
  /**
   * Processes open a database one at a time, so that only one of them upgrades it. This lets the next process open it.
   */
  letOthersIn(): Promise<void>;
  /** One transaction of any length, for a process that is alone. If it throws, close the database to roll it back. */
  transaction(work: (rows: WritableRows) => Promise<void>): Promise<void>;
  /** Makes this process the only writer for these shards' servers. */
  claim(shards: Shards): Promise<void>;
  /** A number that goes up each time the lock on the shards is regained. Null while the lock is lost. */
  lockGeneration(): number | null;
  /** Has what was deleted wiped from the disk soon, where Pips looks after the database's files. */
  eraseDeleted?(): void;
  /** Whether a write that failed with `error` is known not to have been stored. */
  changedNothing(error: unknown): boolean;
}

export function keyvOn(store: KeyvStorageAdapter): Keyv {
  // Never add an `error` listener: with one, keyv reports a failed read as a missing record.
  const keyv = new Keyv({
    store,
    checkExpired: false,
    serialization: { stringify: JSON.stringify, parse: JSON.parse },
  });
  if (keyv.store !== store) throw new Error("keyv did not accept the storage adapter");
  return keyv;
}

/** Both adapters send this many rows as one SQL statement, which is stored whole or not at all. */
export const ROWS_A_WRITE = 128;

/** Stores all of `changes` or none. */
export async function writeRows(database: Database, changes: RecordChange[]): Promise<void> {
  const fitsOneStatement = changes.length <= ROWS_A_WRITE && changes.every(({ value }) => value !== undefined);
  if (!fitsOneStatement) return applyChanges(database, changes);
  if (!(await database.keyv.setMany(changes)).every(Boolean)) throw new Error("keyv did not confirm the write");
}

/** Like `writeRows`, but without keyv, which cannot write and delete in one step. */
export function applyChanges(rows: WritableRows, changes: RecordChange[]): Promise<void> {
  const written: Row[] = [];
  const deleted: string[] = [];
  for (const { key, value } of changes) {
    if (value === undefined) deleted.push(key);
    else written.push({ key, value: JSON.stringify({ value }) });
  }
  return rows.writeAndDelete(written, deleted);
}

export async function rowAt(rows: Rows, key: string): Promise<Row | undefined> {
  return (await rows.slice(key, `${key}!`, 1))[0];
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
