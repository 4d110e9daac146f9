/** Untyped access to the records, inside the one transaction of an upgrade or a restore. */
export interface RawRecords {
  /** In key order, with no value where the JSON is unreadable. The keys that it gives may be rewritten meanwhile. */
  scan(prefix: string): AsyncIterable<{ key: string; value: unknown }>;
  /** Sees earlier writes and deletions. Undefined for a record that is missing or unreadable. */
  read(key: string): Promise<unknown>;
  write(key: string, value: unknown): Promise<void>;
  delete(key: string): Promise<void>;
}
