import type { AnyKind, Kind } from "./kind.ts";
import { kindOf } from "./kind.ts";
import type { RawRecords } from "./raw-records.ts";

/** What a backup needs to know of a kind of record. */
export type BackupRule<Value = unknown> = Pick<Kind<Value>, "schema" | "inBackup" | "whenDamaged">;

/** The way from one format to the next. */
export interface Migration {
  /** The earlier format's kinds, frozen: its backups are still written and read. Undefined for an unknown key. */
  earlierKindOf(key: string): BackupRule | undefined;
  /** It leaves a damaged record as it is. */
  run(records: RawRecords): Promise<void>;
}

/** All that Pips stores today, and the ways here from earlier formats. */
export interface Formats {
  kinds: AnyKind[];
  /** In order: the first turns format 1 into format 2, and the last gives `FORMAT_VERSION`. */
  migrations: Migration[];
}

/** The kind that a key has in a format, today's or an earlier one. Undefined for a key that is no record's. */
export function kindIn({ kinds, migrations }: Formats, version: number, key: string): BackupRule | undefined {
  const away = migrations[version - 1];
  return away ? away.earlierKindOf(key) : kindOf(kinds, key);
}
