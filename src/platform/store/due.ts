// A record with work to come has a small second row, `due:KEY`, that says when. The two are written in one commit, so
// a start finds all that is due by reading those rows alone.
import { z } from "zod";
import type { RecordChange } from "./database.ts";
import type { Slot } from "./slot.ts";

export const AT_ONCE = 0;

/** By the job's name. */
export type DueTimes = Record<string, number>;

export const dueRows: Slot<DueTimes> = {
  key: "due:",
  schema: z.record(z.string(), z.number()),
  whenDamaged: "discarded",
};

export function dueTimesOf<Value>(slot: Slot<Value>, record: Value | undefined): DueTimes {
  const times = record === undefined ? [] : Object.entries(slot.dueAt?.(record) ?? {});
  return Object.fromEntries(times.flatMap(([job, time]) => (time === null ? [] : [[job, time]])));
}

export function dueRowOf(key: string, times: DueTimes): RecordChange {
  return { key: dueRows.key + key, value: Object.keys(times).length > 0 ? times : undefined };
}
