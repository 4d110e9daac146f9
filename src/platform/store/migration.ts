import type { Kind } from "./kind.ts";

/** Untyped access to the records, inside the upgrade's one transaction. */
export interface RawRecords {
  /** In key order, with no value where the JSON is unreadable. The keys that it gives may be rewritten meanwhile. */
  scan(prefix: string): AsyncIterable<{ key: string; value: unknown }>;
  /** Sees earlier writes and deletions. Undefined for a record that is missing or unreadable. */
  read(key: string): Promise<unknown>;
  write(key: string, value: unknown): Promise<void>;
  delete(key: string): Promise<void>;
}

/** What a backup needs to know of a kind of record. */
export type BackupRule<Value = unknown> = Pick<Kind<Value>, "schema" | "inBackup" | "whenDamaged">;

/** The way from one format to the next. */
export interface Migration {
  /** The earlier format's kinds, frozen: its backups are still written and read. Undefined for an unknown key. */
  earlierKindOf(key: string): BackupRule | undefined;
  /** It leaves a damaged record as it is. */
  run(records: RawRecords): Promise<void>;
}
