import { DAY_MS } from "../../../platform/basics/time.ts";
import type { LiveMessage } from "../../../platform/discord/messages/live-messages.ts";
import type { Platform } from "../../../platform/feature.ts";
import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { matchRecords } from "../records/history.ts";
import type { StoredTable, TableRecord, TableRef } from "../records/tables.ts";
import { tableSlot } from "../records/tables.ts";
import { isPingOwed } from "../rules/table/pings.ts";
import type { Table } from "../rules/table/table.ts";
import { expectedAt, matchIdOf } from "../rules/table/table.ts";
import { viewOfTable } from "../rules/table/table-view.ts";
import type { DominoesServices } from "../services.ts";
import { earlierResultView, tableView } from "../views/table-message.ts";

/** A closing message that Discord has not taken by then is given up. */
const CLOSED_KEPT_MS = 7 * DAY_MS;

/** Nobody may carry a table off to where the others might not see it, or a slow one to where Pips may not post. */
export function isOnlyCopiedTo(channelId: string, { table, display }: TableRecord): boolean {
  return display.channelId !== channelId && (table.isSlow || expectedAt(table).length > 1);
}

/** Each table's public message. */
export class TableMessages {
  constructor(private readonly context: Platform & DominoesServices) {}

  of(ref: TableRef, rematches: number): LiveMessage {
    const { storage } = this.context.tables;
    const read = async (): Promise<TableRecord | undefined> => {
      const record = await storage.read(ref);
      // A rematch has a message of its own.
      return record?.table.rematches === rematches ? record : undefined;
    };
    return {
      key: tableSlot(ref).key,
      name: `table:${ref.tableId}:${rematches}`,
      async read() {
        const record = await read();
        if (!record) return undefined;
        const { table, revision, display } = record;
        const render = (say: Say): Reply => tableView(say, ref.tableId, viewOfTable(table));
        return { shown: display, revision, render, mayPost: isWorthPosting(table) };
      },
      async save(change) {
        const { display } = (await read()) ?? {};
        if (!display) return;
        // A table that moves leaves behind the thread that Pips made for it.
        const hasMoved = (change.channelId ?? display.channelId) !== display.channelId;
        await storage.saveDisplay(ref, hasMoved ? { ...change, parent: undefined } : change);
      },
    };
  }

  /** The job that brings the message up to date, and deletes a closed table once all its messages say so. */
  async update(ref: TableRef): Promise<void> {
    const { tables, liveMessages, sender, clock } = this.context;
    const record = await tables.storage.read(ref);
    if (!record) return;
    const { table, display } = record;
    if (table.isClosed && clock.now() - table.touchedAt >= CLOSED_KEPT_MS) return tables.storage.dropIfClosed(ref);
    await this.#leaveEarlierResult({ ...record, ref });
    const isShown = await liveMessages.update(this.of(ref, table.rematches));
    if (!isShown && isWorthPosting(table)) return this.leaveThread({ ...record, ref });
    if (!table.isClosed || isPingOwed(table, display)) return;
    if (display.parent) await sender.archive(display);
    await tables.storage.dropIfClosed(ref);
  }

  /** Moves a table to the channel of the thread that Pips made for it, which has been deleted or locked. */
  async leaveThread({ ref, display: { parent } }: StoredTable): Promise<void> {
    const fresh = { parent: undefined, isThread: undefined, messageId: null, revision: 0, ping: null };
    if (parent) await this.context.tables.storage.saveDisplay(ref, { ...fresh, ...parent });
  }

  /** Whether its message is still there. Only an edit can tell. */
  isInReach({ ref, table }: StoredTable): Promise<boolean> {
    const message = this.of(ref, table.rematches);
    const read: LiveMessage["read"] = () => message.read().then((subject) => subject && { ...subject, mayPost: false });
    return this.context.liveMessages.update({ ...message, read }, { isForced: true });
  }

  /** A finished match's message stays on show when its rematch begins, and gets its result now if that is still owed. */
  async #leaveEarlierResult({ ref, display }: StoredTable): Promise<void> {
    const { store, tables, liveMessages } = this.context;
    if (!display.earlier) return;
    const { messageId, rematches } = display.earlier;
    const past = await store.read(matchRecords.at(ref.guildId, matchIdOf(ref.tableId, { rematches })));
    const render = (say: Say): Reply => earlierResultView(say, ref.tableId, past && viewOfTable(past.table));
    const subject = { shown: { ...display, messageId, revision: 0 }, revision: 1, render, mayPost: false };
    await liveMessages.update({ ...this.of(ref, rematches), read: async () => subject, save: async () => {} });
    await tables.storage.saveDisplay(ref, { earlier: undefined });
  }
}

/** That a table has closed is not worth a new message, but a result is. */
function isWorthPosting({ isClosed, result }: Table): boolean {
  return !isClosed || Boolean(result?.ranks);
}
