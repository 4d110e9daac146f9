import { DAY_MS } from "../../../platform/basics/time.ts";
import type { LiveMessage, Subject } from "../../../platform/discord/messages/live-messages.ts";
import type { Platform } from "../../../platform/feature.ts";
import { WHEN_WOKEN } from "../../../platform/jobs/job.ts";
import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { matchRecords } from "../records/history.ts";
import type { Display, StoredTable, TableRecord, TableRef } from "../records/tables.ts";
import { tableSlot } from "../records/tables.ts";
import { isPingOwed } from "../rules/table/pings.ts";
import type { Table } from "../rules/table/table.ts";
import { matchIdOf, seatedOrInvitedIds } from "../rules/table/table.ts";
import { viewOfTable } from "../rules/table/table-view.ts";
import type { DominoesServices } from "../services.ts";
import { earlierResultView, tableView } from "../views/table-message.ts";

/** A closing message that Discord has not taken by then is given up. */
const CLOSED_KEPT_MS = 7 * DAY_MS;

/** A shared or slow table stays in its channel, as elsewhere the others might not see it, or Pips might not post. */
export function isOnlyCopiedTo(channelId: string, { table, display }: TableRecord): boolean {
  return display.channelId !== channelId && (table.isSlow || seatedOrInvitedIds(table).length > 1);
}

/** Each table's public message. */
export class TableMessages {
  constructor(private readonly context: Platform & DominoesServices) {}

  /** Each of a table's matches has a message of its own. `rematches` says which is meant. */
  of(ref: TableRef, rematches: number): LiveMessage {
    return {
      key: tableSlot(ref).key,
      name: `table:${ref.tableId}:${rematches}`,
      read: () => this.#subjectOf(ref, rematches),
      save: (change) =>
        this.context.tables.storage.saveDisplay(ref, ({ table, display: { channelId, earlier } }) => {
          if (table.rematches !== rematches)
            return earlier?.rematches === rematches ? { earlier: { ...earlier, ...change } } : {};
          // A table that moves leaves behind the thread that Pips made for it.
          return (change.channelId ?? channelId) === channelId ? change : { ...change, parent: undefined };
        }),
    };
  }

  /** The job that brings the message up to date, and deletes a closed table once all its messages say so. */
  async update(ref: TableRef): Promise<unknown> {
    const { tables, liveMessages, sender, clock } = this.context;
    const record = await tables.storage.read(ref);
    if (!record) return;
    const { table, display } = record;
    if (table.isClosed && clock.now() - table.touchedAt >= CLOSED_KEPT_MS) return tables.storage.dropIfClosed(ref);
    if (display.earlier) await this.#finishEarlier(ref, display.earlier);
    const isShown = await liveMessages.update(this.of(ref, table.rematches));
    if (this.awaitsPress({ ...record, ref })) return table.isClosed ? tables.storage.dropIfClosed(ref) : WHEN_WOKEN;
    if (!isShown && isWorthPosting(table)) return this.#leaveThread(ref);
    if (!table.isClosed || isPingOwed(table, display)) return;
    if (display.parent) await sender.archive(display);
    await tables.storage.dropIfClosed(ref);
  }

  /** Whether nothing can be posted at that table until someone presses one of its buttons. */
  awaitsPress({ ref, table, display }: StoredTable): boolean {
    return this.context.liveMessages.awaitsPress(this.of(ref, table.rematches), display);
  }

  /** For when a post is refused: the table's thread may have been deleted or locked. */
  async checkThread(stored: StoredTable): Promise<void> {
    if (stored.display.parent && !(await this.isInReach(stored))) await this.#leaveThread(stored.ref);
  }

  /** Whether its message is still there. Only an edit can tell. */
  isInReach({ ref, table }: StoredTable): Promise<boolean> {
    const message = this.of(ref, table.rematches);
    const read: LiveMessage["read"] = () => message.read().then((subject) => subject && { ...subject, mayPost: false });
    return this.context.liveMessages.update({ ...message, read }, { isForced: true });
  }

  async #subjectOf(ref: TableRef, rematches: number): Promise<Subject | undefined> {
    const { store, tables } = this.context;
    const record = await tables.storage.read(ref);
    if (!record || record.table.isQuick) return undefined;
    const { table, revision, display } = record;
    if (table.rematches === rematches) {
      const render = (say: Say): Reply => tableView(say, ref.tableId, viewOfTable(table));
      return { shown: display, revision, render, mayPost: isWorthPosting(table) };
    }
    if (display.earlier?.rematches !== rematches) return undefined;
    const past = await store.read(matchRecords.at(ref.guildId, matchIdOf(ref.tableId, { rematches })));
    // A won match that is not in the history cannot be drawn again, so its message stays as it is.
    if (!past && display.earlier.hasWinner) return undefined;
    const render = (say: Say): Reply => earlierResultView(say, ref.tableId, past && viewOfTable(past.table));
    return { shown: display.earlier, revision, render, mayPost: false };
  }

  /** When a rematch begins, the last match's message is redrawn once more, and then left alone. */
  async #finishEarlier(ref: TableRef, { rematches, messageId }: NonNullable<Display["earlier"]>): Promise<void> {
    const { tables, liveMessages } = this.context;
    await liveMessages.update(this.of(ref, rematches), { isForced: true });
    // If a late answer has replaced that message meanwhile, the next run redraws the new one.
    await tables.storage.saveDisplay(ref, ({ display: { earlier } }) =>
      earlier?.messageId === messageId ? { earlier: undefined } : {},
    );
  }

  /** Moves a table out of the thread that Pips made for it, into that thread's channel. */
  #leaveThread(ref: TableRef): Promise<void> {
    const fresh = { parent: undefined, isThread: undefined, messageId: null, revision: 0, ping: null };
    return this.context.tables.storage.saveDisplay(ref, ({ display: { parent } }) =>
      parent ? { ...fresh, ...parent } : {},
    );
  }
}

/** That a table has closed is not worth a new message, but a result is. */
function isWorthPosting({ isClosed, result }: Table): boolean {
  return !isClosed || Boolean(result?.ranks);
}
