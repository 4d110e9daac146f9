import { setTimeout as sleep } from "node:timers/promises";
import { HOUR_MS } from "../basics/time.ts";
import type { Uptime } from "../basics/uptime.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Logger } from "../runtime/logger.ts";
import { AT_ONCE, dueRows, dueTimesOf } from "../store/due.ts";
import { ShardLockLost, StoreError } from "../store/errors.ts";
import { idsOf } from "../store/kind.ts";
import type { Shards } from "../store/shards.ts";
import { runsKey } from "../store/shards.ts";
import type { Store } from "../store/store.ts";
import type { Availability } from "./availability.ts";
import type { Job } from "./job.ts";
import { dueTimeOf, WHEN_WOKEN } from "./job.ts";
import { PacedLine, USUAL_PAUSES } from "./paced-line.ts";
import type { Task } from "./task.ts";
import { retryAt } from "./task.ts";

const TICK_MS = 250;
const REFRESH_EVERY_MS = 2000;
/** After a break, jobs that are due this soon run at once, so that they can give players their time back. */
const SOON_MS = HOUR_MS;

/** Runs all the work that no command asks for: in order, paced, on its own shards, and again after a failure. */
export class JobRunner {
  readonly #jobs: Job[] = [];
  readonly #tasks = new Map<string, Task>();
  readonly #lines = new Map<string, PacedLine<Task>>();
  /** By record, how many commands that changed it are still to be answered. */
  readonly #holds = new Map<string, number>();
  /** By record, the tasks that wait for those answers. */
  readonly #held = new Map<string, Set<Task>>();
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #stopper = new AbortController();
  #earliest = Number.POSITIVE_INFINITY;
  /** The spell of uptime in which the stored times were last read. */
  #loadedIn: Uptime | undefined;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly availability: Availability,
    private readonly shards: Shards,
    private readonly log: Logger,
    private readonly pauses = USUAL_PAUSES,
  ) {
    store.on("committed", ({ slot, value }, { answered }) => {
      if (!slot.dueAt) return;
      if (answered) this.holdUntil(slot.key, answered);
      const times = dueTimesOf(slot, value);
      for (const job of this.#jobsOf(slot.key)) this.#plan(job, slot.key, dueTimeOf(job, times));
    });
    store.on("inDoubt", ({ slot }) => this.wake(slot.key));
  }

  /** When the next task is due. */
  get nextAt(): number {
    return [...this.#tasks.values()].reduce((next, { at }) => Math.min(next, at), Number.POSITIVE_INFINITY);
  }

  add(jobs: Job[]): void {
    this.#jobs.push(...jobs);
  }

  /** Nothing runs before this, which is called once the clock is known to be right. */
  start(): void {
    this.every(REFRESH_EVERY_MS, () => this.availability.refresh().then(() => this.#startDue()));
    this.every(TICK_MS, () => this.#startDue());
  }

  /** For the host's upkeep, which belongs to no record. It runs now and after each pause, even if Discord is away. */
  every(pauseMs: number, work: () => Promise<unknown>, { waitsFirst = false } = {}): void {
    const { signal } = this.#stopper;
    const pause = (): Promise<void> => sleep(pauseMs, undefined, { signal }).catch(() => {});
    const repeat = async (): Promise<void> => {
      if (waitsFirst) await pause();
      while (!signal.aborted) {
        await this.#track(work().catch((error: unknown) => this.#report(error, "upkeep")));
        await pause();
      }
    };
    void repeat();
  }

  /** Runs work on a record that is not worth storing, such as an edit by a token. It is tried again if it throws. */
  soon(name: string, key: string, work: () => Promise<void>): void {
    this.#schedule({ name, key, guildId: idsOf(key)[0], work, at: AT_ONCE, isPaced: false });
  }

  /** Has a record's jobs look at it now, when something that it does not store has changed. */
  wake(key: string, name?: string): void {
    for (const job of this.#jobsOf(key)) if ((name ?? job.name) === job.name) this.#plan(job, key, AT_ONCE);
  }

  /** Keeps a record's jobs waiting for a command's answer, which may itself be the message that they would send. */
  holdUntil(key: string, answered: Promise<void>): void {
    this.#holds.set(key, (this.#holds.get(key) ?? 0) + 1);
    const release = (): void => {
      const left = (this.#holds.get(key) ?? 1) - 1;
      if (left > 0) return void this.#holds.set(key, left);
      this.#holds.delete(key);
      const waiting = this.#held.get(key) ?? [];
      this.#held.delete(key);
      for (const task of waiting) this.#consider(task);
    };
    void this.#track(answered.then(release));
  }

  /** For a test: runs what is due, and what that makes due, until all is idle. */
  async runDue(): Promise<void> {
    await this.availability.refresh();
    do {
      await Promise.all(this.#underWay);
      await this.#startDue();
    } while (this.#underWay.size > 0);
  }

  /** Begins nothing more, and waits for what has begun. What is still due is stored. */
  async stop(): Promise<void> {
    this.#stopper.abort();
    for (const line of this.#lines.values()) line.clear();
    await Promise.all(this.#underWay);
  }

  #jobsOf(key: string): Job[] {
    return this.#jobs.filter(({ kind }) => key.startsWith(`${kind.name}:`));
  }

  /** With no time, the job is no longer due. */
  #plan(job: Job, key: string, at: number | undefined, isPaced = job.paced === "always"): void {
    const name = `${job.name} ${key}`;
    const known = this.#tasks.get(name);
    if (at !== undefined) this.#schedule({ name, key, guildId: idsOf(key)[0], work: job, at, isPaced });
    else if (known?.isRunning) known.isWantedAgain = false;
    else this.#tasks.delete(name);
  }

  #schedule(wanted: Task): void {
    const task = Object.assign(this.#tasks.get(wanted.name) ?? wanted, wanted);
    task.isWantedAgain = task.isRunning;
    this.#tasks.set(task.name, task);
    this.#consider(task);
  }

  async #startDue(): Promise<void> {
    const uptime = this.availability.check();
    if (!uptime) return;
    if (uptime !== this.#loadedIn) await this.#load(uptime);
    if (this.clock.now() < this.#earliest) return;
    this.#earliest = Number.POSITIVE_INFINITY;
    for (const task of this.#tasks.values()) this.#consider(task);
  }

  /** Reads the stored times at a start, and after any break, as another process may have had the shards meanwhile. */
  async #load(uptime: Uptime): Promise<void> {
    this.#loadedIn = uptime;
    try {
      for await (const { key: row, value: times } of this.store.scan(dueRows)) {
        const key = row.slice(dueRows.key.length);
        for (const job of runsKey(this.shards, key) ? this.#jobsOf(key) : []) {
          // A damaged row has every job look at its record.
          const at = times ? dueTimeOf(job, times) : AT_ONCE;
          // A commit may have overtaken the scan, so a time is only ever brought forward here.
          const known = this.#tasks.get(`${job.name} ${key}`)?.at ?? Number.POSITIVE_INFINITY;
          if (at === undefined) continue;
          if (at < uptime.since + SOON_MS) this.#plan(job, key, AT_ONCE, job.paced !== "never");
          else this.#plan(job, key, Math.min(at, known));
        }
      }
    } catch (error) {
      this.#loadedIn = undefined;
      throw error;
    }
  }

  /** Starts a task if it may run now. Otherwise a later tick, or the end of its hold, comes back to it. */
  #consider(task: Task): void {
    if (!this.#isReady(task)) return;
    if (!task.isPaced) return void this.#track(this.#run(task));
    const { name } = task.work;
    const serve = async (next: Task): Promise<boolean> => this.#isReady(next) && this.#run(next);
    const line = this.#lines.get(name) ?? new PacedLine(serve, this.pauses);
    this.#lines.set(name, line);
    void this.#track(line.add(task));
  }

  #isReady(task: Task): boolean {
    const { name, key, at, isRunning } = task;
    if (isRunning || this.#tasks.get(name) !== task || this.#stopper.signal.aborted) return false;
    if (at > this.clock.now() || !this.availability.check()) this.#earliest = Math.min(this.#earliest, at);
    else if (this.#holds.has(key)) this.#held.set(key, (this.#held.get(key) ?? new Set()).add(task));
    else return true;
    return false;
  }

  /** Gives whether there was anything to do. */
  async #run(task: Task): Promise<boolean> {
    const [{ work }, uptime] = [task, this.availability.check() as Uptime];
    Object.assign(task, { isRunning: true, isWantedAgain: false });
    let [wasDue, next]: [boolean, number | "retry" | undefined] = [true, "retry"];
    try {
      if (typeof work === "function") next = await work().then(() => (task.isWantedAgain ? AT_ONCE : undefined));
      else [wasDue, next] = await this.#runJob(task, work, uptime);
    } catch (error) {
      // A database that can be read but not written would have refused the players' moves too.
      if (error instanceof StoreError) this.availability.noteBreak();
      this.#report(error, task.name);
    }
    const now = this.clock.now();
    task.isRunning = false;
    task.failingSince = next === "retry" ? (task.failingSince ?? now) : undefined;
    if (next === undefined) this.#tasks.delete(task.name);
    else {
      task.at = next === "retry" ? retryAt(task.failingSince as number, now) : next;
      this.#consider(task);
    }
    return wasDue;
  }

  /** Gives whether there was anything to do, and when the job is to run next. The record has the last word on that. */
  async #runJob(task: Task, job: Job, uptime: Uptime): Promise<[boolean, number | "retry" | undefined]> {
    const slot = { ...job.kind.range(), key: task.key };
    const before = await this.store.read(slot);
    const wanted = await job.run(idsOf(task.key), uptime);
    const record = await this.store.read(slot);
    // A damaged record reads as missing, and is still stored with its times.
    if (before === undefined) await this.store.deleteIf(slot, async () => (await this.store.read(slot)) === undefined);
    const [dueAt, now] = [dueTimeOf(job, dueTimesOf(slot, record)), this.clock.now()];
    const wasDue = wanted !== WHEN_WOKEN && (record !== before || (dueAt ?? Number.POSITIVE_INFINITY) <= now);
    if (task.isWantedAgain) return [wasDue, task.at];
    if (dueAt === undefined) return [wasDue, undefined];
    return [wasDue, typeof wanted === "number" ? wanted : dueAt > now ? dueAt : "retry"];
  }

  #report(error: unknown, job: string): void {
    // A lost claim is logged once, where it is lost.
    if (!(error instanceof ShardLockLost)) this.log.warn({ job, error }, "A job failed, and will be tried again");
  }

  #track<Result>(work: Promise<Result>): Promise<Result> {
    if (!this.#underWay.has(work)) void work.then(() => this.#underWay.delete(work));
    this.#underWay.add(work);
    return work;
  }
}
