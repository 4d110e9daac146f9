import type { z } from "zod";
import type { Slot } from "./slot.ts";

/** Each must be listed in `KINDS`, or that does not compile. */
export type KindName =
  | "player"
  | "last-game"
  | "wait"
  | "server"
  | "log"
  | "presence"
  | "season"
  | "medals"
  | "table"
  | "seat"
  | "match"
  | "played"
  | "career"
  | "deal"
  | "daily"
  | "tried"
  | "tournament"
  | "tournament-index"
  | "rounds"
  | "uptime";

/** What a key names after its server: nothing more, or one member, table, season, match, tournament or channel. */
type Owner = "server" | "member" | "table" | "season" | "match" | "tournament" | "channel";
type Ids<Of extends Owner> = Of extends "server" ? [guildId: string] : [guildId: string, id: string];

/** What forgetting a member does: to their own record, or to a shared one, which a function takes them out of. */
interface Forgetting<Value> {
  member: "deleted" | "kept";
  server: "kept" | ((record: Value, userId: string) => Value);
  season: (record: Value, userId: string) => Value;
  match: (record: Value, userId: string) => Value;
  tournament: (record: Value, userId: string) => Value;
  channel: (record: Value, userId: string) => Value;
  /** The tables' service applies this, as a seat given up may be the computer's turn. */
  table: (record: Value, userId: string) => Value;
}

/** All that there is to say about one kind of record. Its keys are `name:SERVER`, or `name:SERVER:ID`. */
interface Description<Value, Of extends Owner> {
  name: KindName;
  per: Of;
  schema: z.ZodType<Value>;
  /** Too large, and too seldom read, to keep a copy in memory. */
  isBulky?: boolean;
  /** A function takes secrets out, and gives nothing for a record that is left out. */
  inBackup: "whole" | "left out" | ((record: Value) => Value | undefined);
  /** "refused" stops every command that needs it, until a moderator mends it. "discarded" counts it as missing. */
  whenDamaged: "refused" | "discarded";
  whenForgotten: Forgetting<Value>[Of];
  /** For a server's record from which the host can take more than a member can: used in place of `whenForgotten`. */
  whenHostForgets?: (record: Value, userId: string) => Value;
  /** For a member's record that names other members: takes one of them out. */
  whenAnotherIsForgotten?: (record: Value, userId: string) => Value;
}

export interface Kind<Value, Of extends Owner = Owner> extends Description<Value, Of> {
  /** One record. */
  at(...ids: Ids<Of>): Slot<Value>;
  /** For a scan: every record of this kind, or those of one server. */
  range(guildId?: string): Slot<Value>;
}

export function defineKind<Value, Of extends Owner>(description: Description<Value, Of>): Kind<Value, Of> {
  const { name, schema, isBulky, whenDamaged } = description;
  const slot = (key: string): Slot<Value> => ({ key, schema, isBulky, whenDamaged });
  return {
    ...description,
    at: (...ids) => slot(`${name}:${ids.join(":")}`),
    range: (guildId) => slot(guildId ? `${name}:${guildId}:` : `${name}:`),
  };
}

/** The server's id in a key, and then the member's or the table's. */
export function idsOf(key: string): [guildId: string, id: string] {
  const [, guildId = "", id = ""] = key.split(":");
  return [guildId, id];
}
