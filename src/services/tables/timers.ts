import { randomInt } from "node:crypto";
import { act } from "../../core/dominoes/act.ts";
import type { Table } from "../../core/dominoes/table.ts";
import type { Uptime } from "../../core/dominoes/turns.ts";
import { nextDueAt } from "../../core/dominoes/turns.ts";
import { DAY_MS } from "../../core/time.ts";
import type { Logger } from "../../runtime/logger.ts";
import { StoreError } from "../../store/errors.ts";
import type { TableRecord, TableRef } from "../../store/records/tables.ts";
import type { Shards } from "../../store/shards.ts";
import { runsKey } from "../../store/shards.ts";
import { type Availability, CHECK_EVERY_MS } from "../availability.ts";
import type { Clock } from "../clock.ts";
import type { Scheduler } from "../scheduler.ts";
import type { Tables } from "./tables.ts";

const SWEEP_EVERY_MS = 60_000;
/** Until then, the answer to the command that changed a table may still be on its way. */
const ANSWERED_BY_MS = 5000;
/** A closing message that Discord has not taken by then is given up. */
const CLOSED_KEPT_MS = 7 * DAY_MS;

/** Does at the tables what no click asks for. Alarms are only in memory, and each sweep sets them from what is stored. */
export class TableTimers {
  readonly #startedAt: number;

  constructor(
    private readonly tables: Tables,
    private readonly availability: Availability,
    private readonly shards: Shards,
    private readonly scheduler: Scheduler,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {
    this.#startedAt = clock.now();
  }

  start(): void {
    this.tables.on("updated", ({ ref, table }) => this.#setAlarm(ref, nextDueAt(table)));
    this.availability.on("back", () => this.scheduler.at("tables", this.clock.now(), () => this.#sweep()));
    this.scheduler.every(CHECK_EVERY_MS, async () => void (await this.availability.check()));
    this.scheduler.every(SWEEP_EVERY_MS, () => this.#sweep());
  }

  /** A table has one alarm. One that fails is set again by the next sweep. */
  #setAlarm(ref: TableRef, time: number | null): void {
    this.scheduler.at(`table:${ref.tableId}`, time, () => this.#tend(ref));
  }

  async #sweep(): Promise<void> {
    const { storage } = this.tables;
    const uptime = await this.availability.check();
    for await (const { key, ref, record } of storage.all()) {
      if (!runsKey(this.shards, key)) continue;
      if (!record) await storage.mendPointers(ref.guildId);
      if (!record || this.#isGivenUp(record.table)) await storage.dropIfClosed(ref);
      else if (uptime) await this.#review(ref, record, uptime);
    }
  }

  #isGivenUp({ isClosed, touchedAt }: Table): boolean {
    return isClosed === true && Math.abs(this.clock.now() - touchedAt) >= CLOSED_KEPT_MS;
  }

  async #review(ref: TableRef, { table, display, revision }: TableRecord, uptime: Uptime): Promise<void> {
    const now = this.clock.now();
    const isAnswered = table.touchedAt < Math.max(this.#startedAt, now - ANSWERED_BY_MS);
    const isOwed = isAnswered && (table.isClosed || display.revision !== revision);
    const isDue = !table.isClosed && act(table, { kind: "tick", uptime }, { now, random: randomInt }).table !== table;
    if (isOwed || isDue) return this.#tend(ref);
    // The scan may be behind. An early alarm is put right when it rings, but one taken away would be lost.
    const dueAt = nextDueAt(table);
    if (dueAt !== null) this.#setAlarm(ref, dueAt);
  }

  /** While Pips cannot answer nothing is due, and a sweep follows its return. */
  async #tend(ref: TableRef): Promise<void> {
    try {
      const uptime = await this.availability.check();
      if (uptime) await this.tables.tend(ref, uptime);
    } catch (error) {
      // A database that can be read but not written would have refused the player's move too.
      if (error instanceof StoreError) this.availability.noteBreak();
      this.log.warn({ error }, "A domino table could not be tended");
    }
  }
}
