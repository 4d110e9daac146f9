import type { RawRecords } from "./raw-records.ts";
import type { Slot } from "./slot.ts";

/** What a key names after its server: nothing more, one member, or one item such as a table. */
type Owner = "server" | "member" | "item";
type Ids<Of extends Owner> = Of extends "server" ? [guildId: string] : [guildId: string, id: string];

export interface Forgetting {
  /** It is that member's own record. */
  isOwn: boolean;
  /** The host asked, who may delete more than a member can. */
  isByHost: boolean;
}

/** All that there is to say about one kind of record. Its keys are `name:SERVER`, or `name:SERVER:ID`. */
interface Description<Value, Of extends Owner> extends Omit<Slot<Value>, "key"> {
  name: string;
  per: Of;
  /** A function takes secrets out, and gives nothing for a record that is left out. */
  inBackup: "whole" | "left out" | ((record: Value) => Value | undefined);
  /** Puts back what a backup had to leave out. */
  afterRestore?(records: RawRecords): Promise<void>;
  /** What forgetting a member deletes. A function takes them out of each record, and gives nothing to delete one. */
  forget: "nothing" | "own record" | ((record: Value, userId: string, how: Forgetting) => Value | undefined);
  /** A member's record whose `name` is kept up to date with theirs. */
  holdsName?: boolean;
}

export interface Kind<Value = unknown, Of extends Owner = Owner> extends Description<Value, Of> {
  /** One record. */
  at(...ids: Ids<Of>): Slot<Value>;
  /** For a scan: every record of this kind, or those of one server. */
  range(guildId?: string): Slot<Value>;
}

/** For a list of kinds whose records differ. */
// biome-ignore lint/suspicious/noExplicitAny: a kind both takes and gives its records, so no other type fits them all.
export type AnyKind = Kind<any>;

export function defineKind<Value, Of extends Owner>(description: Description<Value, Of>): Kind<Value, Of> {
  const { name, schema, isBulky, whenDamaged, dueAt } = description;
  const slot = (key: string): Slot<Value> => ({ key, schema, isBulky, whenDamaged, dueAt });
  return {
    ...description,
    at: (...ids) => slot(`${name}:${ids.join(":")}`),
    range: (guildId) => slot(guildId ? `${name}:${guildId}:` : `${name}:`),
  };
}

/** The server's id in a key, and then the member's or the item's. */
export function idsOf(key: string): [guildId: string, id: string] {
  const [, guildId = "", id = ""] = key.split(":");
  return [guildId, id];
}

/** Undefined for a key that is no record's. */
export function kindOf(kinds: AnyKind[], key: string): AnyKind | undefined {
  const [name, ...ids] = key.split(":");
  return kinds.find((kind) => kind.name === name && ids.length === (kind.per === "server" ? 1 : 2));
}
