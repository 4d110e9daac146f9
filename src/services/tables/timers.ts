import type { Table } from "../../core/dominoes/table.ts";
import { peopleAt } from "../../core/dominoes/table.ts";
import type { Uptime } from "../../core/dominoes/turns.ts";
import { idleDeadline, isUntouched, wasInterrupted, withTimesMended } from "../../core/dominoes/turns.ts";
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
const CLOSING_KEPT_MS = 7 * 24 * 60 * 60_000;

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
    this.tables.on("updated", ({ ref, table, isClosed }) => {
      if (isClosed) this.#setAlarm(ref, this.clock.now(), () => this.#dropSeats(ref, table));
      else this.#setAlarm(ref, nextDueAt(table), () => this.#tend(ref));
    });
    this.availability.on("back", () => this.scheduler.at("tables", this.clock.now(), () => this.#sweep()));
    this.scheduler.every(CHECK_EVERY_MS, async () => void (await this.availability.check()));
    this.scheduler.every(SWEEP_EVERY_MS, () => this.#sweep());
  }

  /** A table has one alarm. One that fails is set again by the next sweep. */
  #setAlarm({ tableId }: TableRef, time: number | null, job: () => Promise<void>): void {
    this.scheduler.at(`table:${tableId}`, time, job);
  }

  async #sweep(): Promise<void> {
    const { storage } = this.tables;
    const uptime = await this.availability.check();
    await this.#resumeClosings();
    for await (const { key, ref, record } of storage.all()) {
      if (!runsKey(this.shards, key)) continue;
      if (!record) await storage.dropIfDamaged(ref);
      else if (uptime) await this.#review(ref, record, uptime);
    }
    await storage.dropStaleSeats(this.shards);
  }

  async #resumeClosings(): Promise<void> {
    const { storage } = this.tables;
    for await (const { ref, closing } of storage.closings(this.shards)) {
      if (!closing || Math.abs(this.clock.now() - closing.closedAt) >= CLOSING_KEPT_MS) await storage.dropClosing(ref);
      else if (this.#isAnswered(closing.closedAt)) this.tables.emit("closingOwed", ref, closing);
    }
  }

  #isAnswered(changedAt: number): boolean {
    return changedAt < Math.max(this.#startedAt, this.clock.now() - ANSWERED_BY_MS);
  }

  async #review(ref: TableRef, { table, display, revision }: TableRecord, uptime: Uptime): Promise<void> {
    const now = this.clock.now();
    const isLeftUnshown = this.#isAnswered(table.touchedAt) && display.revision !== revision;
    if (withTimesMended(table, now) !== table) return this.#tend(ref);
    if (isLeftUnshown || isUntouched(table, now, uptime) || wasInterrupted(table, uptime)) return this.#tend(ref);
    // The scan may be behind. An early alarm is put right when it rings, but one taken away would be lost.
    const dueAt = nextDueAt(table);
    if (dueAt !== null) this.#setAlarm(ref, dueAt, () => this.#tend(ref));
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

  async #dropSeats({ guildId }: TableRef, table: Table): Promise<void> {
    await Promise.all(peopleAt(table).map(({ id }) => this.tables.storage.dropStaleSeat(guildId, id)));
  }
}

/** When a lobby's holds lapse, or the mover's time is up. */
function nextDueAt(table: Table): number | null {
  return table.heldUntil ?? idleDeadline(table);
}
