import { randomBytes, randomInt } from "node:crypto";
import { z } from "zod";
import type { Channel, Venue } from "../../../platform/basics/channel.ts";
import { AT_ONCE } from "../../../platform/store/due.ts";
import { defineKind, idsOf } from "../../../platform/store/kind.ts";
import type { RawRecords } from "../../../platform/store/raw-records.ts";
import type { Shown } from "../../../platform/store/shown.ts";
import { shown } from "../../../platform/store/shown.ts";
import type { Slot } from "../../../platform/store/slot.ts";
import { channel, flag, natural, person } from "../../../platform/store/values.ts";
import { badgeList } from "../../servers/index.ts";
import { LEVELS } from "../rules/computer/computer.ts";
import { nextDueAt } from "../rules/table/deadlines.ts";
import { withoutName } from "../rules/table/leaving.ts";
import { mayTakeDays } from "../rules/table/pace.ts";
import type { Pinged } from "../rules/table/pings.ts";
import { isPingOwed } from "../rules/table/pings.ts";
import { asBackedUp, asRestored } from "../rules/table/restoring.ts";
import { ENDINGS, namedAt, seatedOrInvitedIds, type Table } from "../rules/table/table.ts";
import { match, rules, seat } from "./matches.ts";

export interface TableVenue extends Venue {
  /** For a thread that Pips made for the table: the channel that it is in. */
  parent?: Channel;
}

/** Where a table is shown in Discord, and how far its messages have caught up. */
export interface Display extends TableVenue, Shown, Pinged {
  /** The message of the match before a rematch, until it shows that match's result and has lost its other buttons. */
  earlier?: Shown & { rematches: number; hasWinner: boolean };
}

export interface TableRecord {
  table: Table;
  /** Counts the changes that its messages must show. */
  revision: number;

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

const matchOfTournament = z.object({ tournamentId: z.string(), name: z.string(), round: natural, table: natural });

export const table: z.ZodType<Table> = z.object({
  rules,
  level: z.enum(LEVELS),
  isSlow: flag,
  isUnpaced: flag,
  isStalled: flag,
  isQuick: flag,
  hintedTurn: natural.optional(),
  tournamentMatch: matchOfTournament.extend({ isCalled: flag, isUnheard: flag, lastCall: seat.optional() }).optional(),
  leagueMatch: matchOfTournament.extend({ openerSide: natural.max(1) }).optional(),
  seats: z.array(z.union([seatedPlayer, z.literal("computer"), z.null()])),
  openerSeat: seat.nullable(),
  invited: z.array(person.extend({ seat, isQuiet: flag, wasPinged: flag })).optional(),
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
      badges: z.array(z.object({ seat, earned: badgeList })).optional(),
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

const ping = z.object({
  id: z.string().nullable(),
  turnCount: natural,
  retellings: natural.optional(),
  deadline: natural.nullish(),
  invitees: natural.optional(),
});

const display = shown.extend({
  parent: channel.optional(),
  earlier: shown.extend({ rematches: natural, hasWinner: z.boolean() }).optional(),
  ping: ping.nullable(),
  toldResultOf: natural.optional(),
  endedBy: seat.optional(),
});

export function withoutPerson<Held extends { table: Table }>(record: Held, userId: string): Held {
  const isNamed = namedAt(record.table).some(({ id }) => id === userId);
  return isNamed ? { ...record, table: withoutName(record.table, userId) } : record;
}

export const tableRecords = defineKind<TableRecord, "item">({
  name: "table",
  per: "item",
  inBackup(record) {
    const table = asBackedUp(record.table);
    return table && { ...record, table };
  },
  whenDamaged: "discarded",
  forget: withoutPerson,
  schema: z.object({ table, revision: natural, display }),
  afterRestore: resumeTables,
  dueAt: ({ table, revision, display }) => ({
    [mayTakeDays(table) ? "slow-clock" : "clock"]: table.isClosed ? null : nextDueAt(table),
    // A closed table is deleted once its messages say so.
    message: table.isClosed || display.earlier || (display.revision !== revision && !table.isQuick) ? AT_ONCE : null,
    ping: isPingOwed(table, display) ? AT_ONCE : null,
  }),
});

/** Leads from a person to the tables that seat or invite them. A table that no longer does is ignored. */
export const seatRecords = defineKind({
  name: "seat",
  per: "member",
  schema: z.object({ tableIds: z.array(z.string()) }),
  inBackup: "left out",
  whenDamaged: "discarded",
  forget: "own record",
});

export function newTableId(): string {
  return randomBytes(8).toString("hex");
}

export function refOf(tableKey: string): TableRef {
  const [guildId, tableId] = idsOf(tableKey);
  return { guildId, tableId };
}

export function tableSlot({ guildId, tableId }: TableRef): Slot<TableRecord> {
  return tableRecords.at(guildId, tableId);
}

/** Deals each restored table's hand again, and points its people to it. */
async function resumeTables(records: RawRecords): Promise<void> {
  for await (const { key, value } of records.scan(tableRecords.range().key)) {
    const record = tableRecords.schema.safeParse(value).data;
    if (!record) continue;
    const table = asRestored(record.table, randomInt);
    await records.write(key, { ...record, table, revision: record.revision + 1 });
    const { guildId, tableId } = refOf(key);
    for (const userId of seatedOrInvitedIds(table)) {
      const slot = seatRecords.at(guildId, userId);
      const { tableIds = [] } = slot.schema.safeParse(await records.read(slot.key)).data ?? {};
      await records.write(slot.key, { tableIds: [...tableIds, tableId] });
    }
  }
}
