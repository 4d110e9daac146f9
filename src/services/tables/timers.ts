import type { Announcer } from "../../bot/messages/announcer.ts";
import { idleDeadline, playForIdler, type Table, UNTOUCHED_MS } from "../../core/dominoes/table.ts";
import type { Logger } from "../../runtime/logger.ts";
import { Deadline } from "../../store/deadline.ts";
import { refOf, seatRecords, type TableRef, tableRecords } from "../../store/records/tables.ts";
import { runsKey, type Shards } from "../../store/shards.ts";
import type { Store } from "../../store/store.ts";
import type { Tables } from "./tables.ts";

/** Until then, the interaction that changed a table may still be about to announce it. */
const ANSWERED_BY_MS = 5000;

/** Does at the tables what no click asks for. */
export class TableTimers {
  readonly #startedAt = Date.now();
  readonly #idleDeadlines = new Map<string, { ref: TableRef; at: number }>();

  constructor(
    private readonly store: Store,
    private readonly shards: Shards,
    private readonly tables: Tables,
    private readonly announcer: Announcer,
    private readonly log: Logger,
  ) {
    tables.on("changed", ({ ref, table, isClosed }) => this.#watch(ref, isClosed ? null : idleDeadline(table)));
  }

  /** Moves for idle players. It reads nothing until one is due, and a move that fails waits for the next sweep. */
  async tick(): Promise<void> {
    for (const { ref } of [...this.#idleDeadlines.values()].filter(({ at }) => at <= Date.now())) {
      this.#watch(ref, null);
      await this.#tend(ref);
    }
  }

  /** Reads every table, so that a restart forgets nothing: sets clocks, closes old tables, finishes announcements. */
  async sweep(): Promise<void> {
    for await (const { key, value } of this.store.scan(tableRecords.range())) {
      if (!runsKey(this.shards, key)) continue;
      const ref = refOf(key);
      if (!value) {
        await this.tables.dropDamaged(ref);
        continue;
      }
      const { table, display, revision } = value;
      const isSettled = table.touchedAt < Math.max(this.#startedAt, Date.now() - ANSWERED_BY_MS);
      if (!this.#idleDeadlines.has(ref.tableId)) this.#watch(ref, idleDeadline(table));
      if ((isSettled && display.revision !== revision) || isUntouched(table, Date.now())) await this.#tend(ref);
    }
    for await (const { key } of this.store.scan(seatRecords.range())) {
      const [, guildId = "", userId = ""] = key.split(":");
      if (runsKey(this.shards, key)) await this.tables.dropSeat(guildId, userId);
    }
  }

  #watch(ref: TableRef, at: number | null): void {
    if (at === null) this.#idleDeadlines.delete(ref.tableId);
    else this.#idleDeadlines.set(ref.tableId, { ref, at });
  }

  async #tend(ref: TableRef): Promise<void> {
    const report = (error: unknown): void => this.log.warn({ error }, "A domino table could not be tended");
    const tending = this.tables.change(ref, { deadline: new Deadline() }, async (table, moment) => {
      if (isUntouched(table, moment.now)) return null;
      const isIdle = moment.now >= (idleDeadline(table) ?? Number.POSITIVE_INFINITY);
      return isIdle ? playForIdler(table, await this.tables.think(table), moment) : table;
    });
    // The announcement is not waited for: one rate-limited channel must not hold up every other table's clock.
    await tending.then((changed) => void this.announcer.announce(changed).catch(report), report);
  }
}

function isUntouched({ touchedAt }: Table, now: number): boolean {
  return now - touchedAt >= UNTOUCHED_MS;
}
