import { randomBytes } from "node:crypto";
import { z } from "zod";
import { HostError } from "../runtime/host-error.ts";
import { type Row, type Rows, rowAt, slices } from "./database.ts";
import { decode } from "./slot.ts";

export const FORMAT_VERSION = 4;
export const FORMAT_KEY = "format";

/** What a bot writes merely by running. */
const BOOKKEEPING = /^(presence|uptime|due):/;

export const databaseId = z.string().regex(/^[0-9a-f]{12}$/);
const marker = z.object({ version: z.int().positive(), restoring: z.boolean().optional(), id: databaseId.optional() });

export interface Format {
  condition: "empty" | "ready" | "outdated" | "half-restored";
  version: number;
  /** Random, and kept by a restore. It tells this database's backups from any other's. Format 1 has none. */
  id?: string;
}

export function newDatabaseId(): string {
  return randomBytes(6).toString("hex");
}

export function isBookkeeping(key: string): boolean {
  return key === FORMAT_KEY || BOOKKEEPING.test(key);
}

/** Whether there is any record other than bookkeeping. `counts` can narrow that down by key. */
export async function holdsData(rows: Rows, counts = (_key: string): boolean => true): Promise<boolean> {
  const isData = ({ key }: Row): boolean => !isBookkeeping(key) && counts(key);
  for await (const slice of slices(rows, "")) if (slice.some(isData)) return true;
  return false;
}

/** Reads, and never writes. Throws for a database that this version must not touch. */
export async function checkFormat(rows: Rows): Promise<Format> {
  if ((await rows.slice("", "~", 1)).length === 0) return { condition: "empty", version: FORMAT_VERSION };
  const row = await rowAt(rows, FORMAT_KEY);
  const format = row && decode(marker, row.value);
  if (!format) throw notOurs(rows.place);
  const { version, restoring, id } = format;
  checkVersion(rows.place, version);
  if (restoring) return { condition: "half-restored", version };
  return { condition: version < FORMAT_VERSION ? "outdated" : "ready", version, id };
}

export function checkVersion(place: string, version: number): void {
  if (version <= FORMAT_VERSION) return;
  throw new HostError(
    `${place} is of a newer format (${version}) than this Pips reads (${FORMAT_VERSION}). It was left as it is.`,
    "Upgrade Pips.",
  );
}

export function notOurs(place: string): HostError {
  return new HostError(
    `${place} is not a Pips database, or its format record is damaged. It was left as it is.`,
    "Set DATABASE_URL to the right database, or move this one aside to begin afresh.",
  );
}

export function halfRestored(place: string): HostError {
  return new HostError(
    `A restore into ${place} was interrupted, so it is incomplete.`,
    'Run "pips restore FILE" again.',
  );
}
