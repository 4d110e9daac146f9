import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Venue } from "../../core/channel.ts";
import { holdsAt } from "../../core/dominoes/invitations.ts";
import { concededBy, leave } from "../../core/dominoes/leaving.ts";
import type { Table } from "../../core/dominoes/table.ts";
import { isDeserted, isFinished, isFreeToJoin, peopleAt, seatOf, tableError } from "../../core/dominoes/table.ts";
import { isAway } from "../../core/dominoes/turns.ts";
import type { Person } from "../../core/person.ts";
import { KeyedQueue } from "../../runtime/queue.ts";
import { Deadline } from "../../store/deadline.ts";
import { careerRecords } from "../../store/records/careers.ts";
import { idsOf } from "../../store/records/kind.ts";
import type { Closing, Display, TableRecord, TableRef } from "../../store/records/tables.ts";
import {
  closingRecords,
  closingSlot,
  refOf,
  seatRecords,
  tableRecords,
  tableSlot,
} from "../../store/records/tables.ts";
import type { Shards } from "../../store/shards.ts";
import { runsKey } from "../../store/shards.ts";
import type { Slot } from "../../store/slot.ts";
import type { Draft, Store } from "../../store/store.ts";
import type { Clock } from "../clock.ts";
import { careerSlots, recordResult } from "./careers.ts";

export interface StoredTable extends TableRecord {
  ref: TableRef;
}

/** How a table stands after an update. */
export interface TableUpdate extends StoredTable {
  /** Its record is deleted; this is how it last stood. */
  isClosed: boolean;
  closedBy?: Person;
  /** The finished match that the table held before this update, if it did. */
  result?: TableRecord;
  /** The table that the newcomer got up from. */
  vacated?: TableUpdate;
}

export interface UpdateTerms {
  deadline: Deadline;
  /** Someone who takes a seat by it. A seat of theirs elsewhere is given up if `mayGetUp` allows, and else refuses it. */
  newcomerId?: string;
  mayGetUp?: (from: Table, userId: string) => boolean;
  /** Someone who closes the table by it. If the match is or was theirs, they have lost it. */
  closerId?: string;
}

/** Gives the table as it should be, the same table for no change, or null to close it. */
type Decision = (record: TableRecord) => Promise<Table | null>;

/** The records of the tables, and of who sits at which. */
export class TableStorage {
  readonly #queue = new KeyedQueue();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  read(ref: TableRef): Promise<TableRecord | undefined> {
    return this.store.read(tableSlot(ref));
  }

  /** The table at which someone sits. */
  async find(guildId: string, userId: string): Promise<StoredTable | undefined> {
    const pointer = await this.store.read(seatRecords.at(guildId, userId));
    if (!pointer) return undefined;
    const ref = { guildId, tableId: pointer.tableId };
    const record = await this.read(ref);
    return record && seatOf(record.table, userId) !== null ? { ...record, ref } : undefined;
  }

  /** Every table, or those of one server. A damaged one has no record. */
  async *all(guildId?: string): AsyncGenerator<{ key: string; ref: TableRef; record: TableRecord | undefined }> {
    for await (const { key, value } of this.store.scan(tableRecords.range(guildId))) {
      yield { key, ref: refOf(key), record: value };
    }
  }

  create(guildId: string, channel: Venue, terms: UpdateTerms, table: Table): Promise<TableUpdate> {
    const ref = { guildId, tableId: randomBytes(8).toString("hex") };
    const display = { ...channel, messageId: null, rematches: 0, ping: null, revision: 0 };
    return this.#withSeat(ref, terms, [], async (draft) => {
      // With a low target, a computer's lead can win it.
      const record = {
        table: isFinished(table) ? await recordResult(draft, guildId, table) : table,
        revision: 1,
        display,
      };
      draft.write(tableSlot(ref), record);
      return { ...record, ref, isClosed: false };
    });
  }

  /** One at a time, so that nobody sits down between the look at whose careers to hold and the update itself. */
  update(ref: TableRef, terms: UpdateTerms, decide: Decision): Promise<TableUpdate> {
    return this.#queue.run([ref.tableId], async () => {
      terms.deadline.check();
      const record = await this.read(ref);
      const careers = record ? careerSlots(ref.guildId, record.table) : [];
      return this.#withSeat(ref, terms, careers, (draft) => apply(draft, ref, decide, this.clock, terms.closerId));
    });
  }

  saveDisplay(ref: TableRef, display: Display): Promise<void> {
    return this.store.update(slotsOf(ref), new Deadline(), async (draft) => {
      const record = await draft.read(tableSlot(ref));
      if (record) return draft.write(tableSlot(ref), { ...record, display });
      const closing = await draft.read(closingSlot(ref));
      // A closing needs only to know which messages to reach.
      if (closing && closing.display.messageId === display.messageId && closing.display.ping?.id === display.ping?.id)
        return;
      if (closing) draft.write(closingSlot(ref), { ...closing, display });
    });
  }

  /** The closed tables whose messages do not say so yet. A damaged one has no record. */
  async *closings(shards: Shards): AsyncGenerator<{ ref: TableRef; closing: Closing | undefined }> {
    for await (const { key, value } of this.store.scan(closingRecords.range())) {
      if (runsKey(shards, key)) yield { ref: refOf(key), closing: value };
    }
  }

  dropClosing(ref: TableRef): Promise<void> {
    return this.store.deleteIf(closingSlot(ref), async () => true);
  }

  /** A match has no stakes, so a damaged table counts as a closed one and traps nobody. */
  dropIfDamaged(ref: TableRef): Promise<void> {
    return this.store.deleteIf(tableSlot(ref), async () => !(await this.read(ref)));
  }

  /** Deletes a person's pointer, unless it leads to a table that seats them. */
  dropStaleSeat(guildId: string, userId: string): Promise<void> {
    return this.store.deleteIf(seatRecords.at(guildId, userId), async () => !(await this.find(guildId, userId)));
  }

  async dropStaleSeats(shards: Shards): Promise<void> {
    for await (const { key } of this.store.scan(seatRecords.range())) {
      if (runsKey(shards, key)) await this.dropStaleSeat(...idsOf(key));
    }
  }

  /** A newcomer's new seat and the end of their old one are one update, so a refusal costs them nothing. */
  async #withSeat(
    ref: TableRef,
    { deadline, newcomerId, mayGetUp = isFreeToJoin }: UpdateTerms,
    careers: Slot<unknown>[],
    work: (draft: Draft) => Promise<TableUpdate>,
  ): Promise<TableUpdate> {
    if (!newcomerId) return this.store.update([...slotsOf(ref), ...careers], deadline, work);
    const pointer = seatRecords.at(ref.guildId, newcomerId);
    const held = (await this.find(ref.guildId, newcomerId))?.ref ?? ref;
    const slots = [...slotsOf(ref), ...slotsOf(held), ...careers, careerRecords.at(ref.guildId, newcomerId), pointer];
    return this.store.update(slots, deadline, async (draft) => {
      const update = await work(draft);
      const current = await this.find(ref.guildId, newcomerId);
      draft.write(pointer, { tableId: ref.tableId });
      if (!current || current.ref.tableId === ref.tableId) return update;
      // If they sat down somewhere while this waited its turn, that table is not held here.
      const getsUp = current.ref.tableId === held.tableId && mayGetUp(current.table, newcomerId);
      if (!getsUp) throw tableError("seated-elsewhere");
      return {
        ...update,
        vacated: await apply(draft, held, async ({ table }) => leave(table, newcomerId), this.clock),
      };
    });
  }
}

function slotsOf(ref: TableRef): Slot<unknown>[] {
  return [tableSlot(ref), closingSlot(ref)];
}

async function apply(
  draft: Draft,
  ref: TableRef,
  decide: Decision,
  clock: Clock,
  closerId?: string,
): Promise<TableUpdate> {
  const before = await draft.read(tableSlot(ref));
  if (!before) throw tableError("closed");
  const decided = await decide(before);
  if (decided === before.table) return { ...before, ref, isClosed: false };

  const result = isFinished(before.table) ? before : undefined;
  const isClosed = !decided || isDeserted(decided);
  const outcome = decided ?? (closerId ? concededBy(before.table, closerId) : null);
  const isRecorded = result && outcome?.rematches === result.table.rematches;
  const endsMatch = outcome?.match && !isRecorded && (isClosed || isFinished(outcome));
  const table = endsMatch ? await recordResult(draft, ref.guildId, outcome) : (outcome ?? before.table);
  if (isClosed) {
    const { display, revision } = before;
    const isOfEarlierMatch = display.rematches < before.table.rematches;
    const showsResult = isOfEarlierMatch || (result !== undefined && display.revision === revision);
    draft.delete(tableSlot(ref));
    draft.write(closingSlot(ref), { display, showsResult, closedAt: clock.now() });
    return { ...before, table: { ...before.table, ratings: table.ratings }, ref, isClosed: true, result };
  }
  const record = { ...before, table, revision: before.revision + (showsSame(before.table, table) ? 0 : 1) };
  draft.write(tableSlot(ref), record);
  return { ...record, ref, isClosed: false, result };
}

/** A finished match's message keeps its result, whoever leaves. */
function showsSame(before: Table, after: Table): boolean {
  if (before.turnCount !== after.turnCount || holdsAt(before).length !== holdsAt(after).length) return false;
  return isFinished(after) || isDeepStrictEqual(peopleAt(before).map(isAway), peopleAt(after).map(isAway));
}
