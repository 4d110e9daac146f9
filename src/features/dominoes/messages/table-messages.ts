import { isDeepStrictEqual } from "node:util";
import type { Sender } from "../../../platform/discord/messages/sender.ts";
import type { Scheduler } from "../../../platform/jobs/scheduler.ts";
import type { Clock } from "../../../platform/runtime/clock.ts";
import { Coalescer } from "../../../platform/runtime/coalescer.ts";
import { messageOf } from "../../../platform/runtime/host-error.ts";
import type { Logger } from "../../../platform/runtime/logger.ts";
import type { ServerLanguages } from "../../servers/languages.ts";
import type { Display, TableRecord, TableRef } from "../records/tables.ts";
import { timesAt } from "../rules/table/pace.ts";
import { awaitedAt } from "../rules/table/table.ts";
import { isToBeTold } from "../rules/table/turns.ts";
import type { TableStorage, TableUpdate } from "../tables/storage.ts";
import type { Tables } from "../tables/tables.ts";
import { Hands } from "./hands.ts";
import { PING_AFTER_MS, TurnPing } from "./ping.ts";
import { PublicTable } from "./public-table.ts";
import type { SentAnswer } from "./shown.ts";

const MOST_WAITING_ANSWERS = 10;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

export interface Means {
  tables: Tables;
  storage: TableStorage;
  languages: ServerLanguages;
  sender: Sender;
  scheduler: Scheduler;
  clock: Clock;
  log: Logger;
  /** Every table's work that has begun. */
  underWay: Set<Promise<unknown>>;
}

/**
 * One table's public message, turn ping and open hands. Each has a lane of its own, so none waits for another. A lane
 * reads the record when its turn comes and sends only what is out of date, so one run covers any number of updates.
 */
export class TableMessages {
  /** The finished match that the latest rematch followed. */
  earlier: TableRecord | undefined;
  readonly #lanes = new Coalescer<void>();
  readonly #table: PublicTable;
  readonly #ping: TurnPing;
  readonly #hands: Hands;
  /** Updates that change which message is the table's, in order. */
  readonly #arrivals: { update: TableUpdate; answer: SentAnswer | undefined }[] = [];
  /** The lanes whose last run failed, and how long each then waited. */
  readonly #retryMs = new Map<string, number>();
  /** Kept after its record is deleted, as an answer that shows the table open may still be on its way. */
  #closed: TableRecord | undefined;

  constructor(
    private readonly ref: TableRef,
    display: Display,
    private readonly means: Means,
  ) {
    this.#table = new PublicTable(ref, display, means.sender, means.languages);
    this.#ping = new TurnPing(ref.tableId, display, this.#table, means.sender, means.clock);
    this.#hands = new Hands(ref, means.sender);
  }

  follow(update: TableUpdate, answer?: SentAnswer): void {
    if (update.table.isClosed) this.#closed = update;
    if (answer) this.#hands.adopt(answer, update);
    if (answer?.channel.channelId === this.#table.channel.channelId) this.#table.token = answer.token;
    if (answer?.table || update.table.rematches > this.#table.rematches) this.#arrivals.push({ update, answer });
    if (this.#arrivals.length > MOST_WAITING_ANSWERS) this.#shedArrival();
    this.#catchUp();
  }

  noteEndedBy(userId: string | undefined): void {
    this.#ping.endedBy = userId;
  }

  /** For a turn whose time is up: whether its player could still see it, and so has really missed it. */
  async wasInSight(record: TableRecord): Promise<boolean> {
    if (this.means.sender.wasHeldWithin(this.#table.channel, timesAt(record.table).moveMs)) return false;
    // Deleting the ping costs no extra call, but proves nothing in a thread: that works even when it is locked.
    return (!this.#table.channel.isThread && (await this.#ping.takeDown())) || this.#table.isInReach(record);
  }

  async #read(): Promise<TableRecord | undefined> {
    return (await this.means.storage.read(this.ref)) ?? this.#closed;
  }

  /** The first may begin a rematch and the last is the one that will stay, so one between them goes. */
  #shedArrival(): void {
    const answer = this.#arrivals.splice(1, 1)[0]?.answer;
    if (answer) this.#track(this.#attempt(this.#table.discard(answer)));
  }

  #catchUp(): void {
    // Hands go first, as the next player is waiting for theirs.
    for (const userId of this.#hands.holders) this.#run(`hand:${userId}`, () => this.#tendHand(userId));
    this.#run("table", () => this.#tendTable());
    this.#run("ping", () => this.#tendPing());
  }

  async #tendHand(userId: string): Promise<void> {
    try {
      await this.#hands.catchUp(userId, await this.#read());
    } finally {
      this.#run("ping", () => this.#tendPing());
    }
  }

  async #tendTable(): Promise<void> {
    const { channelId } = this.#table.channel;
    for (let next = this.#arrivals.shift(); next; next = this.#arrivals.shift()) {
      await this.#attempt(this.#table.beginRematch({ ...next.update, earlier: this.earlier }));
      if (next.answer) await this.#attempt(this.#table.adopt(next.answer, next.update));
    }
    const record = await this.#read();
    try {
      // An answer that has only just come may be the table's message already. This lane runs again for it.
      if (record && this.#arrivals.length === 0) await this.#table.catchUp(record);
    } finally {
      if (this.#table.channel.channelId !== channelId) this.#run("ping", () => this.#tendPing());
    }
  }

  async #tendPing(): Promise<void> {
    const { storage, clock } = this.means;
    await this.#ping.removeIfStale((await storage.read(this.ref))?.table);
    // Read again: they may have moved meanwhile.
    const record = await storage.read(this.ref);
    if (!record) return;
    const { table } = record;
    await this.#ping.tellResult(table);
    await this.#ping.correct(table);
    const [owedTo, dueAt] = [this.#ping.owedTo(table), table.turnBeganAt + PING_AFTER_MS];
    if (owedTo.length > 0) {
      if (table.match && clock.now() < dueAt && owedTo.every((id) => this.#hands.canEdit(id)))
        this.#runAt(dueAt, "ping", () => this.#tendPing());
      else if (!(await this.#ping.send(table))) {
        this.#table.doubtThread();
        this.#run("table", () => this.#tendTable());
      }
    }
    await this.#startClock(record);
  }

  /** A turn's clock starts once Discord has taken its ping, or its player's open hand shows it. */
  async #startClock(record: TableRecord): Promise<void> {
    const { table } = record;
    const isTold = this.#ping.isSent(table) || awaitedAt(table).some(({ id }) => this.#hands.shows(id, record));
    if (isTold && isToBeTold(table)) await this.means.tables.noteTelling(this.ref, "told", table);
  }

  /** While anything is owed, the stored revision stays behind, which has the timers take it up after a restart. */
  async #save(): Promise<void> {
    const { storage } = this.means;
    const record = await storage.read(this.ref);
    if (!record) return;
    const shown = { ...this.#table.stored, ...this.#ping.stored };
    const isSettled =
      this.#table.isSettled(record) &&
      this.#ping.isSettled(record.table) &&
      !this.#hands.holders.some((userId) => this.#hands.isBehind(userId, record));
    if (isSettled && record.table.isClosed) {
      await this.#table.archiveThread();
      return storage.dropIfClosed(this.ref);
    }
    const display = { ...shown, revision: (isSettled ? record : record.display).revision };
    if (!isDeepStrictEqual(display, record.display)) await storage.saveDisplay(this.ref, display);
  }

  /** A lane that fails is run again, after a longer wait each time. In an outage it only waits for the end. */
  #run(lane: string, work: () => Promise<void>): void {
    if (lane !== "save" && this.means.sender.isCutOff) {
      this.#runAt(this.means.clock.now() + FIRST_RETRY_MS, lane, work);
      return;
    }
    const run = async (): Promise<void> => {
      if (await this.#attempt(work())) this.#retryMs.delete(lane);
      else this.#retry(lane, work);
      if (lane !== "save") this.#run("save", () => this.#save());
    };
    this.#track(this.#lanes.run(lane, run));
  }

  #retry(lane: string, work: () => Promise<void>): void {
    const waitMs = 2 * (this.#retryMs.get(lane) ?? FIRST_RETRY_MS / 2);
    this.#retryMs.set(lane, waitMs);
    // From then on it is left to the timers.
    if (waitMs < LONGEST_RETRY_MS) this.#runAt(this.means.clock.now() + waitMs, lane, work);
  }

  #runAt(time: number, lane: string, work: () => Promise<void>): void {
    this.means.scheduler.at(`messages:${this.ref.tableId}:${lane}`, time, async () => this.#run(lane, work));
  }

  #track(work: Promise<unknown>): void {
    const { underWay } = this.means;
    if (underWay.has(work)) return;
    underWay.add(work);
    void work.then(() => underWay.delete(work));
  }

  /** Gives false after a fault, so that one message holds back no other. */
  async #attempt(sending: Promise<unknown>): Promise<boolean> {
    try {
      await sending;
      return true;
    } catch (error) {
      this.means.log.warn({ cause: messageOf(error) }, "A domino table's message did not reach Discord");
      return false;
    }
  }
}
