import type { Arguments, Key } from "../languages/messages.ts";
import type { PostingPermission } from "./channel.ts";

/** The sentence `refusal.table.full` is for the problem `{ kind: "table", why: "full" }`. */
type Named<Name> = Name extends `${infer Kind}.${infer Why}` ? { kind: Kind; why: Why } : { kind: Name };

/** A problem has its sentence's arguments, with a time `until` in place of the text `when`. */
type Details<Values> = Values extends [{ when: string }]
  ? { until: number }
  : Values extends [infer Own]
    ? Own
    : unknown;

/** Why Pips refused. There is one problem for each `refusal.` sentence of the catalogue. */
export type Problem =
  | { [K in Key]: K extends `refusal.${infer Name}` ? Named<Name> & Details<Arguments<K>> : never }[Key]
  | { kind: "not-a-secret"; length: number }
  | { kind: "cannot-post"; missing: PostingPermission[] };

/**
 * An answer of "no" that is meant for the user, as opposed to a fault. Whatever throws it has changed nothing.
 * A feature that needs other details names their type, and puts them into words in its `explain`.
 */
export class Refusal<Why extends { kind: string } = Problem> extends Error {
  constructor(readonly problem: NoInfer<Why>) {
    super(problem.kind);
  }
}

/** For offering only what can be done: it tries a pure rule, and gives whether that says no. */
export function isRefused(rule: () => unknown): boolean {
  try {
    rule();
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}
