import { randomBytes, randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Match, Move } from "../../core/dominoes/match/state.ts";
import { viewOf } from "../../core/dominoes/match/view.ts";
import {
  isBetweenMatches,
  isFinished,
  leave,
  type Moment,
  mover,
  namesPerson,
  peopleAt,
  play,
  seatOf,
  type Table,
  tableError,
  withoutPerson,
} from "../../core/dominoes/table.ts";
import type { Person } from "../../core/person.ts";
import { LazyThread } from "../../runtime/thread.ts";
import { Deadline } from "../../store/deadline.ts";
import { ifDamaged } from "../../store/errors.ts";
import {
  type Channel,
  type Display,
  refOf,
  seatRecords,
  type TableRecord,
  type TableRef,
  tableRecords,
  tableSlot,
} from "../../store/records/tables.ts";
import type { Slot } from "../../store/slot.ts";
import type { Draft, Reader, Store } from "../../store/store.ts";
import type { Puzzle } from "./thinker.ts";

export interface Changed extends TableRecord {
  ref: TableRef;
  /** Its record is deleted; this is how it last stood. */
  isClosed: boolean;
  closedBy?: Person;
  /** The finished match that the table held before this change, if it did. */
  result?: TableRecord;
  /** The table that the newcomer got up from. */
  vacated?: Changed;
}

export interface Change {
  deadline: Deadline;
  /** Someone who takes a seat by it. A seat of theirs elsewhere is given up if it is between matches, and else refuses it. */
  newcomerId?: string;
  /** Where the person who makes it is, and what the bot may do there. */
  from?: Channel;
}

/** Gives the table as it should be, the same table for no change, or null to close it. */
type Decide = (table: Table, moment: Moment) => Table | null | Promise<Table | null>;

/** The domino tables' records. A change is written together with the computers' replies, so a kill cannot fall between. */
export class Tables extends EventEmitter<{ changed: [Changed] }> {
  readonly #thinker = new LazyThread<Puzzle, Move>("services/tables/thinker");

  constructor(private readonly store: Store) {
    super();
  }

  /** A match has no stakes, so a damaged table counts as a closed one and traps nobody. */
  read(ref: TableRef, reader: Reader = this.store): Promise<TableRecord | undefined> {
    return reader.read(tableSlot(ref)).catch(ifDamaged(undefined));
  }

  async find(guildId: string, userId: string): Promise<(TableRecord & { ref: TableRef }) | undefined> {
    const pointer = await this.store.read(seatRecords.at(guildId, userId)).catch(ifDamaged(undefined));
    if (!pointer) return undefined;
    const ref = { guildId, tableId: pointer.tableId };
    const record = await this.read(ref);
    return record && seatOf(record.table, userId) !== null ? { ...record, ref } : undefined;
  }

  open(guildId: string, change: Required<Change>, make: (moment: Moment) => Table): Promise<Changed> {
    const ref = { guildId, tableId: randomBytes(8).toString("hex") };
    const display = { ...change.from, messageId: null, rematches: 0, ping: null, revision: 0 };
    return this.#update(ref, change, async (draft) => {
      const record = { table: await this.#withComputersMoves(make(moment())), revision: 1, display };
      draft.write(tableSlot(ref), record);
      return { ...record, ref, isClosed: false };
    });
  }

  change(ref: TableRef, change: Change, decide: Decide): Promise<Changed> {
    return this.#update(ref, change, (draft) => this.#apply(draft, ref, decide, change.from));
  }

  /** Gives up the user's seat, if they have one. */
  async leave(guildId: string, userId: string, deadline: Deadline): Promise<Changed | undefined> {
    const found = await this.find(guildId, userId);
    return (
      found &&
      this.change(found.ref, { deadline }, (table) => (seatOf(table, userId) === null ? table : leave(table, userId)))
    );
  }

  /** Takes the user's seat and name off every table in the server. Their pointer leads to one at most, so all are read. */
  async *forget(guildId: string, userId: string, deadline: Deadline): AsyncGenerator<Changed> {
    for await (const { key, value } of this.store.scan(tableRecords.range(guildId))) {
      if (!value || !namesPerson(value.table, userId)) continue;
      yield this.change(refOf(key), { deadline }, (table) => withoutPerson(table, userId));
    }
    await this.dropSeat(guildId, userId);
  }

  /** Deletes a pointer to a table that no longer seats its person. */
  dropSeat(guildId: string, userId: string): Promise<void> {
    return this.store.deleteIf(seatRecords.at(guildId, userId), async () => !(await this.find(guildId, userId)));
  }

  dropDamaged(ref: TableRef): Promise<void> {
    return this.store.deleteIf(tableSlot(ref), async (reader) => !(await this.read(ref, reader)));
  }

  async saveDisplay(ref: TableRef, display: Display): Promise<void> {
    await this.store.update([tableSlot(ref)], new Deadline(), async (draft) => {
      const record = await this.read(ref, draft);
      if (!record) return;
      // A click may have brought newer permissions while the announcement was on its way.
      const { permissions } = record.display.channelId === display.channelId ? record.display : display;
      draft.write(tableSlot(ref), { ...record, display: { ...display, permissions } });
    });
  }

  /** The computer's move for whoever is to play. */
  async think({ match, level }: Table): Promise<Move> {
    const view = viewOf(match as Match, (match as Match).turn);
    return view.moves.length === 1 ? (view.moves[0] as Move) : this.#thinker.ask({ view, level });
  }

  close(): Promise<void> {
    return this.#thinker.close();
  }

  async #withComputersMoves(before: Table): Promise<Table> {
    let table = before;
    while (mover(table) === "computer") table = play(table, await this.think(table), moment());
    return table;
  }

  /** A newcomer's new seat and the end of their old one are one update, so a refusal costs them nothing. */
  async #update(
    ref: TableRef,
    { deadline, newcomerId }: Change,
    work: (draft: Draft) => Promise<Changed>,
  ): Promise<Changed> {
    const old = newcomerId ? (await this.find(ref.guildId, newcomerId))?.ref : undefined;
    const slots: Slot<unknown>[] = [ref, old ?? ref].map(tableSlot);
    if (newcomerId) slots.push(seatRecords.at(ref.guildId, newcomerId));
    const changed = await this.store.update(slots, deadline, async (draft) => {
      const made = await work(draft);
      return newcomerId ? { ...made, vacated: await this.#seat(draft, ref, newcomerId, old) } : made;
    });
    for (const one of [changed.vacated, changed]) if (one) this.emit("changed", one);
    return changed;
  }

  async #apply(draft: Draft, ref: TableRef, decide: Decide, from?: Channel): Promise<Changed> {
    const before = await this.read(ref, draft);
    if (!before) throw tableError("closed");
    const decided = await decide(before.table, moment());
    if (decided === before.table) return { ...before, ref, isClosed: false };
    const result = isFinished(before.table) ? before : undefined;
    if (!decided || !peopleAt(decided).some(({ isReady }) => isReady)) {
      draft.delete(tableSlot(ref));
      return { ...before, ref, isClosed: true, result };
    }

    const table = await this.#withComputersMoves(decided);
    const record: TableRecord = {
      table,
      revision: before.revision + (showsSame(before.table, table) ? 0 : 1),
      display: from?.channelId === before.display.channelId ? { ...before.display, ...from } : before.display,
    };
    draft.write(tableSlot(ref), record);
    return { ...record, ref, isClosed: false, result };
  }

  /** `held` is the one other table that this update may change. */
  async #seat(
    draft: Draft,
    { guildId, tableId }: TableRef,
    userId: string,
    held?: TableRef,
  ): Promise<Changed | undefined> {
    const current = await this.find(guildId, userId);
    draft.write(seatRecords.at(guildId, userId), { tableId });
    if (!current || current.ref.tableId === tableId) return undefined;
    if (current.ref.tableId !== held?.tableId || !isBetweenMatches(current.table, userId)) {
      throw tableError("seated-elsewhere");
    }
    return this.#apply(draft, held, (table) => leave(table, userId));
  }
}

function moment(): Moment {
  return { now: Date.now(), random: randomInt };
}

/** A finished match's message keeps its result, whoever leaves. */
function showsSame(before: Table, after: Table): boolean {
  return (
    before.turnCount === after.turnCount && (isFinished(after) || peopleAt(before).length === peopleAt(after).length)
  );
}
