import Keyv, { type KeyvStorageAdapter } from "keyv";

export interface Row {
  key: string;
  /** keyv's JSON text. */
  value: string;
}

/** What the store needs of SQLite or PostgreSQL. */
export interface Database {
  /** For people: a full path, or an address without its password. */
  readonly place: string;
  readonly keyv: Keyv;
  /** The first `limit` rows with `after < key < before`, in key order. */
  slice(after: string, before: string, limit: number): Promise<Row[]>;
  /** Whether a write that failed with `error` is known not to have landed. */
  changedNothing(error: unknown): boolean;
  close(): Promise<void>;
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

const SLICE_ROWS = 250;

/** Every row whose key starts with `prefix`, in slices so that other work goes on between them. */
export async function* slices(database: Database, prefix: string): AsyncGenerator<Row[]> {
  let after = prefix;
  for (;;) {
    // Keys are ASCII letters, digits and colons, which all sort before a tilde.
    const rows = await database.slice(after, `${prefix}~`, SLICE_ROWS);
    if (rows.length > 0) yield rows;
    if (rows.length < SLICE_ROWS) return;
    after = (rows.at(-1) as Row).key;
  }
}
