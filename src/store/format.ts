import { z } from "zod";
import { HostError } from "../host-error.ts";
import type { Database, Row } from "./database.ts";
import { decode, type Slot } from "./slot.ts";

export const FORMAT_VERSION = 1;

const schema = z.object({ version: z.int().positive() });
export const FORMAT: Slot<z.infer<typeof schema>> = { key: "format", schema };

/** Reads, and never writes. Gives true when the database holds nothing yet. */
export async function checkFormat({ place, slice }: Pick<Database, "place" | "slice">): Promise<boolean> {
  const [row] = await slice("", "~", 1);
  if (!row) return true;
  const [marker]: Row[] = await slice("f", "g", 1);
  const format = marker?.key === FORMAT.key ? decode(schema, marker.value) : undefined;
  if (!format) throw notOurs(place);
  if (format.version > FORMAT_VERSION) {
    throw new HostError(
      `${place} is of a newer format (${format.version}) than this Pips reads (${FORMAT_VERSION}). It was left as it is.`,
      "Upgrade Pips, or set DATABASE_URL to another database.",
    );
  }
  return false;
}

export function notOurs(place: string): HostError {
  return new HostError(
    `${place} is not a Pips database, or its format record is damaged. It was left as it is.`,
    "Set DATABASE_URL to the right database, or move this one aside to begin afresh.",
  );
}
