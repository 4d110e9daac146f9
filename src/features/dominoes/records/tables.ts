import { z } from "zod";
import type { Channel, Venue } from "../../../platform/basics/channel.ts";
import { defineKind, idsOf } from "../../../platform/store/kind.ts";
import type { Slot } from "../../../platform/store/slot.ts";
import { channel, flag, natural, person, venue } from "../../../platform/store/values.ts";
import { LEVELS } from "../rules/computer/computer.ts";
import { withoutName } from "../rules/table/leaving.ts";
import { asBackedUp } from "../rules/table/restoring.ts";
import { ENDINGS, namedAt, type Table } from "../rules/table/table.ts";
import { match, rules, seat } from "./matches.ts";

export interface TableVenue extends Venue {
  /** For a thread that Pips made for the table: the channel that it is in. */
  parent?: Channel;
}

/** Where a table is shown in Discord, and how far its messages have caught up. */
export interface Display extends TableVenue {
  messageId: string | null;
  /** The table's `rematches` when that message was made. */
  rematches: number;
  /** A post of the table failed, but may have landed. */
  isPostInDoubt?: boolean;
  /** It has no id if Discord never said whether it landed. `deadline` is the one that it shows. */
  ping: { id: string | null; turnCount: number; retellings?: number; deadline?: number | null } | null;
  /** The table's `rematches` when those who were away were last told how a match ended. */
  toldResultOf?: number;
  revision: number;
}

export interface TableRecord {
  table: Table;
  /** Counts the changes that its messages must show. */
  revision: number;
  /** For a slow table, when it next needs the timers. They then need not work that out for thousands of tables. */
  dueAt?: number;
  /** The delivery's own. No rule reads it. */
  display: Display;
}

export interface TableRef {
  guildId: string;
  tableId: string;
}

export interface StoredTable extends TableRecord {
  ref: TableRef;
}

const seatedPlayer = person.extend({
  missedTurns: natural,
  isBack: flag,
  hasLooked: flag,
  hasComeBack: flag,
  hasMoved: flag,
  wasBehind: flag,
  hasLeft: flag,
  forfeitOrder: natural.optional(),
  readHand: natural.optional(),
});

export const table: z.ZodType<Table> = z.object({
  rules,
  level: z.enum(LEVELS),
  isSlow: flag,
  tournamentMatch: z
    .object({
      tournamentId: z.string(),
      name: z.string(),
      round: natural,
      table: natural,
      isCalled: flag,
      isUnheard: flag,
      lastCall: seat.optional(),
    })
    .optional(),
  seats: z.array(z.union([seatedPlayer, z.literal("computer"), z.null()])),
  openerSeat: seat.nullable(),
  invited: z.array(person.extend({ seat, isQuiet: flag })).optional(),
  declined: z.array(person).optional(),
  heldUntil: natural.optional(),
  openUntil: natural.optional(),
  restoredHand: natural.optional(),
  match: match.nullable(),
  result: z
    .object({
      ending: z.enum(ENDINGS),
      ranks: z.array(seat).nullable(),
      isUnrated: flag,
      ratings: z.array(z.object({ seat, rating: z.int(), change: z.int(), hasForfeited: z.boolean() })).optional(),
    })
    .nullable(),
  isClosed: flag,
  closedBy: person.optional(),
  rematches: natural,
  turnCount: natural,
  turnBeganAt: natural,
  toldAt: natural.optional(),
  retellings: natural.optional(),
  touchedAt: natural,
  keptUntil: natural.optional(),
});

const display = venue.extend({
  parent: channel.optional(),
  isPostInDoubt: z.boolean().optional(),
  messageId: z.string().nullable(),
  rematches: natural,
  ping: z
    .object({
      id: z.string().nullable(),
      turnCount: natural,
      retellings: natural.optional(),
      deadline: natural.nullish(),
    })
    .nullable(),
  toldResultOf: natural.optional(),
  revision: natural,
});

export function withoutPerson<Held extends { table: Table }>(record: Held, userId: string): Held {
  const isNamed = namedAt(record.table).some(({ id }) => id === userId);
  return isNamed ? { ...record, table: withoutName(record.table, userId) } : record;
}

export const tableRecords = defineKind<TableRecord, "table">({
  name: "table",
  per: "table",
  inBackup(record) {
    const table = asBackedUp(record.table);
    return table && { ...record, table };
  },
  whenDamaged: "discarded",
  whenForgotten: withoutPerson,
  schema: z.object({ table, revision: natural, dueAt: natural.optional(), display }),
});

/** The little of a table's record that a scan of them all needs, which is quick to check. */
export const outline = z.object({
  table: z.object({ match: z.object({}).nullable() }),
  revision: natural,
  dueAt: natural.optional(),
  display: z.object({ channelId: z.string(), revision: natural }),
});
export type Outline = z.infer<typeof outline>;

/** Leads from a person to the tables that seat or invite them. Each counts only while it still does. */
export const seatRecords = defineKind({
  name: "seat",
  per: "member",
  schema: z.object({ tableIds: z.array(z.string()) }),
  inBackup: "left out",
  whenDamaged: "discarded",
  whenForgotten: "deleted",
});

export function refOf(tableKey: string): TableRef {
  const [guildId, tableId] = idsOf(tableKey);
  return { guildId, tableId };
}

export function tableSlot({ guildId, tableId }: TableRef): Slot<TableRecord> {
  return tableRecords.at(guildId, tableId);
}
