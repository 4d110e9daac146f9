import { z } from "zod";
import { defineKind } from "../../../platform/store/kind.ts";
import { natural } from "../../../platform/store/values.ts";
import type { Table } from "../rules/table/table.ts";
import { table, withoutPerson } from "./tables.ts";

export const KEPT_FOR_EACH = 10;

/** A match that has a result, as its table stood when it ended. */
export interface PastMatch {
  table: Table;
  endedAt: number;
}

export const matchRecords = defineKind<PastMatch, "match">({
  name: "match",
  per: "match",
  schema: z.object({ table, endedAt: natural }),
  isBulky: true,
  // Its secret has been shown.
  inBackup: "whole",
  whenDamaged: "discarded",
  whenForgotten: withoutPerson,
});

/** Leads from a person to their last matches, the latest first. `endedAt` is that one's. */
export const playedRecords = defineKind({
  name: "played",
  per: "member",
  schema: z.object({ matchIds: z.array(z.string()).max(KEPT_FOR_EACH), endedAt: natural }),
  inBackup: "whole",
  whenDamaged: "discarded",
  whenForgotten: "deleted",
});
