import { randomInt } from "node:crypto";
import { z } from "zod";
import type { Venue } from "../../core/channel.ts";
import { LEVELS } from "../../core/dominoes/computer/computer.ts";
import { withoutPerson } from "../../core/dominoes/leaving.ts";
import { BONUS_NAMES, GAMES } from "../../core/dominoes/match/rules.ts";
import type { Match } from "../../core/dominoes/match/state.ts";
import type { Table } from "../../core/dominoes/table.ts";
import { isPerson } from "../../core/dominoes/table.ts";
import { newSecret } from "../../core/secret.ts";
import type { Slot } from "../slot.ts";
import { defineKind, idsOf } from "./kind.ts";
import { natural, person, venue } from "./values.ts";

/** Where a table is shown in Discord, and how far its messages have caught up. */
export interface Display extends Venue {
  messageId: string | null;
  /** The table's `rematches` when that message was made. */
  rematches: number;
  /** A post of the table failed, but may have landed. */
  isPostInDoubt?: boolean;
  /** It has no id if Discord never said whether it landed. `deadline` is the one that it shows. */
  ping: { id: string | null; turnCount: number; deadline?: number | null } | null;
  revision: number;
}

export interface TableRecord {
  table: Table;
  /** Counts the changes that its messages must show. */
  revision: number;
  display: Display;
}

/** A closed table whose messages do not say so yet. It names nobody. */
export interface Closing {
  display: Display;
  /** Its message holds a match's result, and only loses its buttons. */
  showsResult: boolean;
  closedAt: number;
}

export interface TableRef {
  guildId: string;
  tableId: string;
}

const seat = natural.max(3);
const tile = natural.max(27);
const hands = z.array(z.array(tile));
const halves = z.tuple([natural.max(6), natural.max(6)]);
const layout = z.object({ root: halves, arms: z.array(z.array(halves)).length(4) });
const bonus = z.object({ name: z.enum(BONUS_NAMES), points: natural });
const rules = z.object({
  game: z.enum(GAMES),
  seats: z.int().min(2).max(4),
  partners: z.boolean(),
  target: z.int().min(1).optional(),
});

const match: z.ZodType<Match> = z.object({
  rules,
  // A match from format 1 has none of these three. It is given a secret for the deals to come.
  secret: z.string().default(() => newSecret(randomInt)),
  isSealed: z.boolean().default(false),
  dealt: z.object({ hands, boneyard: z.array(tile) }).default({ hands: [], boneyard: [] }),
  scores: z.array(natural),
  hand: natural,
  hands,
  boneyard: z.array(tile),
  layout: layout.nullable(),
  turn: seat,
  mustLead: tile.nullable(),
  ruledOut: z.array(z.array(natural)),
  happenings: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("play"), seat, tile, points: natural }),
      z.object({ kind: z.literal("draw"), seat, tiles: natural }),
      z.object({ kind: z.literal("pass"), seat }),
      z.object({ kind: z.literal("bonus"), seat, bonus }),
      z.object({ kind: z.literal("deal"), hand: natural }),
    ]),
  ),
  lastHand: z
    .object({
      hand: natural,
      ending: z.enum(["out", "blocked", "target"]),
      winner: seat.nullable(),
      points: natural,
      bonus: bonus.optional(),
      hands,
      layout,
    })
    .nullable(),
  winner: seat.nullable(),
});

const sitter = person.extend({ missedTurns: natural, isBack: z.boolean().optional(), isReady: z.boolean().optional() });

/** Format 1 kept a rematch's seats by seating people who were not ready. They are invitees whose holds have lapsed. */
function withKeptSeatsInvited(table: Table): Table {
  const invited = table.seats.flatMap((one, seat) =>
    isPerson(one) && "isReady" in one && !one.isReady ? [{ id: one.id, name: one.name, seat }] : [],
  );
  if (invited.length === 0) return table;
  return {
    ...table,
    invited,
    seats: table.seats.map((one, at) => (invited.some(({ seat }) => seat === at) ? null : one)),
  };
}

const display = venue.extend({
  isPostInDoubt: z.boolean().optional(),
  messageId: z.string().nullable(),
  rematches: natural,
  ping: z.object({ id: z.string().nullable(), turnCount: natural, deadline: natural.nullish() }).nullable(),
  revision: natural,
});

export const tableRecords = defineKind<TableRecord, "table">({
  name: "table",
  per: "table",
  // It holds hands, and a match has no stakes.
  inBackup: "left out",
  whenDamaged: "discarded",
  whenForgotten: (record, userId) => ({ ...record, table: withoutPerson(record.table, userId) }),
  schema: z.object({
    table: z
      .object({
        rules,
        level: z.enum(LEVELS),
        seats: z.array(z.union([sitter, z.literal("computer"), z.null()])),
        openerSeat: seat.nullable(),
        invited: z.array(person.extend({ seat })).optional(),
        heldUntil: natural.optional(),
        match: match.nullable(),
        departed: z.array(person.extend({ seat, turnCount: natural.optional() })),
        ratings: z.array(z.object({ seat, rating: z.int(), change: z.int(), hasForfeited: z.boolean() })).optional(),
        rematches: natural,
        turnCount: natural,
        turnBeganAt: natural,
        touchedAt: natural,
      })
      .transform(withKeptSeatsInvited),
    revision: natural,
    display,
  }),
});

/** Points from a person to their table. It counts only while that table still seats them. */
export const seatRecords = defineKind({
  name: "seat",
  per: "member",
  schema: z.object({ tableId: z.string() }),
  inBackup: "left out",
  whenDamaged: "discarded",
  whenForgotten: "deleted",
});

export const closingRecords = defineKind<Closing, "table">({
  name: "closing",
  per: "table",
  schema: z.object({ display, showsResult: z.boolean(), closedAt: natural }),
  inBackup: "left out",
  whenDamaged: "discarded",
  whenForgotten: (closing) => closing,
});

export function closingSlot({ guildId, tableId }: TableRef): Slot<Closing> {
  return closingRecords.at(guildId, tableId);
}

export function refOf(tableKey: string): TableRef {
  const [guildId, tableId] = idsOf(tableKey);
  return { guildId, tableId };
}

export function tableSlot({ guildId, tableId }: TableRef): Slot<TableRecord> {
  return tableRecords.at(guildId, tableId);
}
