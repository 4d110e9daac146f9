import type { z } from "zod";

/** Where one record is kept, and what it must look like. */
export interface Slot<Value> {
  key: string;
  schema: z.ZodType<Value>;
  /** Too large, and too seldom read, to keep a copy in memory. */
  isBulky?: boolean;
  /** "refused" stops every command that needs it, until a moderator repairs it. "discarded" counts it as missing. */
  whenDamaged: "refused" | "discarded";
  /** When each of the record's jobs is next due, by the job's name. Null is never, and `AT_ONCE` is now. */
  dueAt?(record: Value): Record<string, number | null>;
}

/** The record inside keyv's envelope, or undefined when it is damaged. */
export function unwrap<Value>(schema: z.ZodType<Value>, envelope: unknown): Value | undefined {
  return schema.safeParse((envelope as { value?: unknown } | null)?.value).data;
}

/** The same, from the text of a row. */
export function decode<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return unwrap(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
