import { randomInt } from "node:crypto";
import { LRUCache } from "lru-cache";
import { DAY_MS, HOUR_MS, isFromWrongClock, MINUTE_MS } from "../../../platform/basics/time.ts";
import type { Uptime } from "../../../platform/basics/uptime.ts";
import { type Availability, CHECK_EVERY_MS } from "../../../platform/jobs/availability.ts";
import type { Scheduler } from "../../../platform/jobs/scheduler.ts";
import type { Clock } from "../../../platform/runtime/clock.ts";
import type { Logger } from "../../../platform/runtime/logger.ts";
import { StoreError } from "../../../platform/store/errors.ts";
import type { Shards } from "../../../platform/store/shards.ts";
import { runsKey } from "../../../platform/store/shards.ts";
import type { StoredTable, TableRecord, TableRef } from "../records/tables.ts";
import { act } from "../rules/table/act.ts";
import { GRACE_MS, nextDueAt, withDeadlinesMoved } from "../rules/table/deadlines.ts";
import { TIMES } from "../rules/table/pace.ts";
import { isOverdue, isToBeTold } from "../rules/table/turns.ts";
import type { Tables } from "./tables.ts";

const SURVEY_EVERY_MS = HOUR_MS;
/** What is due later than this is left to a later survey, and takes no memory meanwhile. */
const HORIZON_MS = 2 * SURVEY_EVERY_MS;
const LOOK_AGAIN_MS = MINUTE_MS;
/** Until then, the answer to the command that changed a table may still be on its way. */
const ANSWERED_BY_MS = 5000;
/** A closing message that Discord has not taken by then is given up. */
const CLOSED_KEPT_MS = 7 * DAY_MS;
/** A slow table costs three calls. These pauses leave live tables half of the bot's limit, and of a channel's. */
const SLOW_PAUSE_MS = { any: 125, inOneChannel: 2500 };

/** Does at the tables what no click asks for. Each has one alarm in memory, and a survey sets those from what is stored. */
export class TableTimers {
  readonly #startedAt: number;
  /** The slow tables whose alarms have rung, in that order. */
  readonly #line = new Map<string, { ref: TableRef; channelId: string }>();
  readonly #servedChannels = new LRUCache<string, true>({ max: 1000, ttl: SLOW_PAUSE_MS.inOneChannel });

  constructor(
    private readonly tables: Tables,
    /** Whether the player whose time is up could still see their turn. */
    private readonly wasInSight: (stored: StoredTable) => Promise<boolean>,
    private readonly availability: Availability,
    private readonly shards: Shards,
    private readonly scheduler: Scheduler,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {
    this.#startedAt = clock.now();
  }

  start(): void {
    const { scheduler } = this;
    const surveyNow = (): void => scheduler.at("tables", 0, () => this.#survey());
    this.tables.on("updated", ({ ref, ...record }) => this.#watch(ref, record));
    this.availability.on("back", surveyNow);
    scheduler.every(CHECK_EVERY_MS, async () => void (await this.availability.check()));
    scheduler.every(SLOW_PAUSE_MS.any, () => this.#serveLine());
    surveyNow();
  }

  async #survey(): Promise<void> {
    const { scheduler, clock, tables } = this;
    // The first alarm stands if this one fails.
    scheduler.at("tables", clock.now() + LOOK_AGAIN_MS, () => this.#survey());
    const uptime = await this.availability.check();
    if (!uptime) return;
    for await (const { key, ref, outline } of tables.storage.outlines()) {
      if (!runsKey(this.shards, key)) continue;
      const { dueAt = 0, revision, display } = outline ?? {};
      const isMisdated = isFromWrongClock(dueAt - TIMES.slow.untouchedMs, clock.now());
      const isUrgent = dueAt < uptime.backAt + GRACE_MS || display?.revision !== revision || isMisdated;
      this.#setAlarm(ref, dueAt ? display?.channelId : undefined, isUrgent ? 0 : dueAt);
    }
    if ((await this.availability.check()) === uptime)
      scheduler.at("tables", clock.now() + SURVEY_EVERY_MS, () => this.#survey());
  }

  /** A table whose messages are behind is looked at again soon, as is one that has been given more time. */
  #watch(ref: TableRef, { table, display, revision }: TableRecord): void {
    const now = this.clock.now();
    // The longer a player has been out of reach, the less often Pips tries, as Discord counts refused calls.
    const retryAt = now + Math.max(LOOK_AGAIN_MS, (now - table.turnBeganAt) / 10);
    const dueAt = isToBeTold(table) ? retryAt : nextDueAt(table);
    const isOwed = table.isClosed || display.revision !== revision;
    const time = Math.min(dueAt > now ? dueAt : now + LOOK_AGAIN_MS, isOwed ? now + LOOK_AGAIN_MS : dueAt);
    this.#setAlarm(ref, table.isSlow ? display.channelId : undefined, time);
  }

  /** `slowIn` is a slow table's channel. An early alarm is put right when it rings, so none is ever put off. */
  #setAlarm(ref: TableRef, slowIn: string | undefined, time: number): void {
    if (time >= this.clock.now() + HORIZON_MS) return;
    this.scheduler.by(`table:${ref.tableId}`, time, async () => {
      if (slowIn) this.#line.set(ref.tableId, { ref, channelId: slowIn });
      else await this.#visit(ref);
    });
  }

  /** Goes down the line until one table has had something done. */
  async #serveLine(): Promise<void> {
    for (const { ref, channelId } of this.#line.values()) {
      if (this.#servedChannels.has(channelId)) continue;
      this.#line.delete(ref.tableId);
      if (await this.#visit(ref, channelId)) return void this.#servedChannels.set(channelId, true);
    }
  }

  /** Gives whether there was anything to do. While Pips cannot answer nothing is due, and a survey follows its return. */
  async #visit(ref: TableRef, slowIn?: string): Promise<boolean> {
    const { storage } = this.tables;
    try {
      const uptime = await this.availability.check();
      if (!uptime) return false;
      const record = await storage.read(ref);
      if (!record) await storage.dropIfDamaged(ref);
      else if (this.#isGivenUp(record)) await storage.dropIfClosed(ref);
      else if (!this.#needsTending(record, uptime)) this.#watch(ref, record);
      else return await this.#processDue({ ...record, ref }, uptime).then(() => true);
    } catch (error) {
      // A database that can be read but not written would have refused the player's move too.
      if (error instanceof StoreError) this.availability.noteBreak();
      this.#setAlarm(ref, slowIn, this.clock.now() + LOOK_AGAIN_MS);
      this.log.warn({ error }, "A domino table could not be tended");
    }
    return false;
  }

  /** A turn whose ping or thread was deleted is not missed: its player is told again. */
  async #processDue(stored: StoredTable, uptime: Uptime): Promise<void> {
    const [{ ref, table }, now] = [stored, this.clock.now()];
    const isLate = !table.isClosed && isOverdue(withDeadlinesMoved(table, now, uptime), now);
    if (isLate && !(await this.wasInSight(stored))) await this.tables.noteTelling(ref, "tell-again", table);
    else await this.tables.processDue(ref, uptime);
  }

  #isGivenUp({ table: { isClosed, touchedAt } }: TableRecord): boolean {
    return isClosed === true && Math.abs(this.clock.now() - touchedAt) >= CLOSED_KEPT_MS;
  }

  #needsTending({ table, display, revision }: TableRecord, uptime: Uptime): boolean {
    const now = this.clock.now();
    const isAnswered = table.touchedAt < Math.max(this.#startedAt, now - ANSWERED_BY_MS);
    if (isAnswered && (table.isClosed || display.revision !== revision || isToBeTold(table))) return true;
    if (table.isClosed) return false;
    return isOverdue(table, now) || act(table, { kind: "tick", uptime }, { now, random: randomInt }).table !== table;
  }
}
