import type { Log } from "../bot/log.ts";
import { idleDeadline, playForIdler, type Table, UNTOUCHED_MS } from "../core/table.ts";
import { runsKey, type Shards } from "../store/shards.ts";
import type { Store } from "../store/store.ts";
import { SEATS, TABLES, type TableRecord, type TableRef, tableSlot } from "../store/table-records.ts";
import { Ticket } from "../store/ticket.ts";
import type { Announcer } from "./announcer.ts";
import type { Tables } from "./tables.ts";

/** Until then, the interaction that changed a table may still be about to announce it. */
const ANSWERED_BY_MS = 3000;

/** Does at the tables what no click asks for. It works from the records alone, so a restart forgets nothing. */
export class Keeper {
  constructor(
    private readonly store: Store,
    private readonly shards: Shards,
    private readonly tables: Tables,
    private readonly announcer: Announcer,
    private readonly log: Log,
  ) {}

  /** Moves for idle players, closes untouched tables, and finishes announcements that a fault or a kill cut short. */
  async tendTables(): Promise<void> {
    for await (const { key, value } of this.store.scan(TABLES)) {
      if (!runsKey(this.shards, key)) continue;
      const [, guildId = "", tableId = ""] = key.split(":");
      await this.#tend({ guildId, tableId }, value).catch((error: unknown) => this.#report(error));
    }
  }

  async sweepSeats(): Promise<void> {
    for await (const { key } of this.store.scan(SEATS)) {
      const [, guildId = "", userId = ""] = key.split(":");
      if (runsKey(this.shards, key)) await this.tables.dropSeat(guildId, userId);
    }
  }

  async #tend(ref: TableRef, record: TableRecord | undefined): Promise<void> {
    if (!record) {
      return this.store.update([tableSlot(ref)], new Ticket(), async (draft) => {
        if (!(await this.tables.read(ref, draft))) draft.delete(tableSlot(ref));
      });
    }
    const now = Date.now();
    const isBehind =
      record.display.revision !== record.revision &&
      now - record.table.touchedAt > ANSWERED_BY_MS &&
      !this.announcer.isBusy(ref);
    if (!isBehind && !isUntouched(record.table, now) && !isIdle(record.table, now)) return;

    const changed = await this.tables.change(ref, { ticket: new Ticket() }, async (table, moment) => {
      if (isUntouched(table, moment.now)) return null;
      return isIdle(table, moment.now) ? playForIdler(table, await this.tables.think(table), moment) : table;
    });
    // Not waited for: one rate-limited channel must not hold up every other table's clock.
    this.announcer.announce(changed).catch((error: unknown) => this.#report(error));
  }

  #report(error: unknown): void {
    this.log.warn({ error }, "A domino table could not be tended, and will be tried again");
  }
}

function isUntouched({ touchedAt }: Table, now: number): boolean {
  return now - touchedAt >= UNTOUCHED_MS;
}

function isIdle(table: Table, now: number): boolean {
  return now >= (idleDeadline(table) ?? Number.POSITIVE_INFINITY);
}
