import { z } from "zod";
import { DAY_MS } from "../../../platform/basics/time.ts";
import { defineKind } from "../../../platform/store/kind.ts";
import { natural } from "../../../platform/store/values.ts";
import type { Table } from "../rules/table/table.ts";
import { table, withoutPerson } from "./tables.ts";

export const KEPT_FOR_EACH = 10;

const expiry = ({ endedAt }: { endedAt: number }) => ({ expiry: endedAt + 30 * DAY_MS });

/** A match that has a result, as its table stood when it ended. */
export interface PastMatch {
  table: Table;
  endedAt: number;
}

export const matchRecords = defineKind<PastMatch, "item">({
  name: "match",
  per: "item",
  schema: z.object({ table, endedAt: natural }),
  isBulky: true,
  // Its secret has been shown.
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: withoutPerson,
  dueAt: expiry,
});

/** Leads from a person to their last matches, the latest first. `endedAt` is that one's. */
export const playedRecords = defineKind<{ matchIds: string[]; endedAt: number }, "member">({
  name: "played",
  per: "member",
  schema: z.object({ matchIds: z.array(z.string()).max(KEPT_FOR_EACH), endedAt: natural }),
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: "own record",
  dueAt: expiry,
});
