import { isDeepStrictEqual } from "node:util";
import { Deadline } from "../../../platform/store/deadline.ts";
import { idsOf } from "../../../platform/store/kind.ts";
import { notYetShown, venueOf } from "../../../platform/store/shown.ts";
import type { Slot } from "../../../platform/store/slot.ts";
import type { Draft, Store } from "../../../platform/store/store.ts";
import type { Display, StoredTable, TableRecord, TableRef, TableVenue } from "../records/tables.ts";
import { refOf, seatRecords, tableRecords, tableSlot } from "../records/tables.ts";
import type { Acted, TableEvent } from "../rules/table/act.ts";
import { isForfeiting } from "../rules/table/forfeits.ts";
import { heldInvitees } from "../rules/table/invitations.ts";
import { givesWay, whyNoRoom } from "../rules/table/own-tables.ts";
import type { Table } from "../rules/table/table.ts";
import { isFinished, namedAt, peopleAt, seatOf, tableError } from "../rules/table/table.ts";
import { isAway } from "../rules/table/turns.ts";
import { peopleToPoint, tablesOf, writePointers } from "./seats.ts";

/** How a table stands after an update. */
export interface TableUpdate extends StoredTable {
  events: TableEvent[];

  /** The table that the newcomer got up from. */
  vacated?: TableUpdate;
}

/** Hears that a match has ended, in the write that ends it. */
export interface EndListener {
  /** What it will write. */
  slots(ref: TableRef, table: Table): Slot<unknown>[];
  /** It may add to the table's result. */
  hear(draft: Draft, ref: TableRef, table: Table): Promise<Table>;
}

/** Someone who takes a seat by an update. Their new seat and the end of their old one land together. */
export interface Newcomer {
  id: string;
  /** The table at which they would sit. */
  wanted: Table;
  /** Has them leave their other table, or gives nothing if they may not. */
  getUp(from: Table): Acted | undefined;
}

export interface UpdateTerms {
  deadline: Deadline;
  newcomer?: Newcomer;
  /** The id of the person who acts, and will see the outcome in their answer. */
  by?: string;
}

interface Change extends Acted {
  ref: TableRef;
  before: TableRecord;
}

/** Stores the tables. Seat pointers and a match's results are written in the same commit. */
export class TableStorage {
  private readonly listeners: EndListener[] = [];

  constructor(private readonly store: Store) {}

  onEnd(listener: EndListener): void {
    this.listeners.push(listener);
  }

  read(ref: TableRef): Promise<TableRecord | undefined> {
    return this.store.read(tableSlot(ref));
  }

  /** The tables that seat or invite someone. */
  of(guildId: string, userId: string): Promise<StoredTable[]> {
    return tablesOf(this.store, guildId, userId);
  }

  /** A server's tables, but for any that is damaged. */
  async *inServer(guildId: string): AsyncGenerator<StoredTable> {
    for await (const { key, value } of this.store.scan(tableRecords.range(guildId))) {
      if (value) yield { ...value, ref: refOf(key) };
    }
  }

  /** Waits for the changes to a server's tables that are under way. */
  drain(guildId: string): Promise<void> {
    return this.store.drain(tableRecords.range(guildId));
  }

  /** `make` runs while the table's key is held, and may still refuse. */
  create(ref: TableRef, venue: TableVenue, terms: UpdateTerms, make: () => Promise<Acted>): Promise<TableUpdate> {
    const display = { ...notYetShown(venue), ping: null };
    return this.#write(ref, terms, async () => {
      const acted = await make();
      const empty = { ...acted.table, seats: [], invited: [], result: null, turnCount: -1 };
      return { ...acted, ref, before: { table: empty, revision: 0, display } };
    });
  }

  update(ref: TableRef, terms: UpdateTerms, decide: (table: Table) => Promise<Acted>): Promise<TableUpdate> {
    return this.#write(ref, terms, async () => {
      const before = await this.read(ref);
      if (!before) throw tableError("closed");
      return { ...(await decide(before.table)), ref, before };
    });
  }

  /** A change that depends on the record is given as a function, so that no other update can come between. */
  saveDisplay(ref: TableRef, change: Partial<Display> | ((record: TableRecord) => Partial<Display>)): Promise<void> {
    return this.store.change(tableSlot(ref), (record) => {
      const display = record && { ...record.display, ...(typeof change === "function" ? change(record) : change) };
      return display && !isDeepStrictEqual(display, record.display) ? { ...record, display } : record;
    });
  }

  dropIfClosed(ref: TableRef): Promise<void> {
    return this.store.deleteIf(tableSlot(ref), async () => (await this.read(ref))?.table.isClosed === true);
  }

  /** A damaged table cannot say whom it seated, so all of its server's pointers are checked. */
  async dropPointersIfDamaged(ref: TableRef): Promise<void> {
    const { guildId } = ref;
    for await (const { value: record } of this.store.scan(tableSlot(ref))) {
      if (record) return;
      for await (const { key } of this.store.scan(seatRecords.range(guildId))) {
        const [, userId] = idsOf(key);
        await this.store.update([seatRecords.at(guildId, userId)], new Deadline(), (draft) =>
          writePointers(draft, guildId, userId, []),
        );
      }
    }
  }

  async #write(
    ref: TableRef,
    { deadline, newcomer, by }: UpdateTerms,
    decide: () => Promise<Change>,
  ): Promise<TableUpdate> {
    const { guildId } = ref;
    const otherTables = async (userId: string): Promise<StoredTable[]> =>
      (await this.of(guildId, userId)).filter(
        (one) => one.ref.tableId !== ref.tableId && seatOf(one.table, userId) !== null,
      );
    const old = newcomer && (await otherTables(newcomer.id)).find(({ table }) => givesWay(table, newcomer.wanted))?.ref;

    return this.store.update([ref, ...(old ? [old] : [])].map(tableSlot), deadline, async (draft) => {
      const changes = [await decide()];
      const before = old && (await this.read(old));
      const left =
        before && !before.table.isClosed && seatOf(before.table, newcomer.id) !== null && newcomer.getUp(before.table);
      if (left) changes.push({ ...left, ref: old, before });

      const people = new Set(changes.flatMap((change) => peopleToPoint(change.before.table, change.table)));
      if (newcomer) people.add(newcomer.id);
      const ended = changes.filter(({ events }) => events.includes("ended"));
      await draft.hold([
        ...[...people].map((id) => seatRecords.at(guildId, id)),
        ...ended.flatMap((change) => this.listeners.flatMap((one) => one.slots(change.ref, change.table))),
      ]);
      // Their pointer is held now, so they cannot take another seat during this check.
      if (newcomer) {
        const kept = (await otherTables(newcomer.id)).filter((one) => !left || one.ref.tableId !== old.tableId);
        const why = whyNoRoom(
          newcomer.wanted,
          kept.map(({ table }) => table),
        );
        if (why) throw tableError(why);
      }

      for (const change of ended)
        for (const one of this.listeners) change.table = await one.hear(draft, change.ref, change.table);
      for (const id of people) await writePointers(draft, guildId, id, changes);
      const [update, vacated] = changes.map((change) => stage(draft, change, by));
      return { ...(update as TableUpdate), vacated };
    });
  }
}

function stage(draft: Draft, change: Change, by = ""): TableUpdate {
  const { ref, before, table, events } = change;
  const isNews = !isDeepStrictEqual(shownOf(before.table), shownOf(table));
  const record = { table, revision: before.revision + Number(isNews), display: displayAfter(change, by) };
  if (table !== before.table) draft.write(tableSlot(ref), record);
  return { ...record, ref, events };
}

function displayAfter({ before: { display, table: before }, table, events }: Change, by: string): Display {
  if (events.includes("ended")) return { ...display, endedBy: seatOf(table, by) ?? undefined };
  // An invitation names the game and its deadline, so it is edited when the opener changes those.
  const isOutdated = !table.match && (table.rules !== before.rules || table.isSlow !== before.isSlow);
  if (isOutdated && display.ping) return { ...display, ping: { ...display.ping, invitees: undefined } };
  if (table.rematches === before.rematches) return display;
  // Each match has a message of its own, and the last one's stays on show.

  const match = { rematches: before.rematches, hasWinner: Boolean(before.result?.ranks) };
  const earlier = { ...venueOf(display), messageId: display.messageId, revision: 0, ...match };
  return { ...display, messageId: null, isPostInDoubt: undefined, earlier };
}

/** What a table's messages depend on. Once a match is over, they keep showing its result whoever leaves. */
function shownOf(table: Table): unknown[] {
  const people = isFinished(table) ? null : peopleAt(table).map((one) => [one.id, isAway(one), isForfeiting(one)]);
  const forgotten = namedAt(table).filter(({ id }) => !id).length;
  const { turnCount, isClosed, declined, openUntil, match } = table;
  return [
    !match && [table.rules, table.isSlow, table.seats.map(Boolean), table.heldUntil],
    turnCount,
    isClosed,
    heldInvitees(table).length,
    declined?.length,
    openUntil,
    match?.start.finalHand,
    people,
    forgotten,
  ];
}
