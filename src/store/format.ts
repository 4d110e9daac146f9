import { z } from "zod";
import { HostError } from "../runtime/host-error.ts";
import { type Rows, rowAt } from "./database.ts";
import { decode } from "./slot.ts";

export const FORMAT_VERSION = 2;
export const FORMAT_KEY = "format";

const marker = z.object({ version: z.int().positive(), restoring: z.boolean().optional() });

export interface Format {
  condition: "empty" | "ready" | "outdated" | "half-restored";
  version: number;
}

/** Reads, and never writes. Throws for a database that this version must not touch. */
export async function checkFormat(rows: Rows): Promise<Format> {
  if ((await rows.slice("", "~", 1)).length === 0) return { condition: "empty", version: FORMAT_VERSION };
  const row = await rowAt(rows, FORMAT_KEY);
  const format = row && decode(marker, row.value);
  if (!format) throw notOurs(rows.place);
  const { version, restoring } = format;
  checkVersion(rows.place, version);
  if (restoring) return { condition: "half-restored", version };
  return { condition: version < FORMAT_VERSION ? "outdated" : "ready", version };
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
