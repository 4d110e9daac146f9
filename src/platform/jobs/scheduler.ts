import type { Clock } from "../runtime/clock.ts";
import type { Logger } from "../runtime/logger.ts";
import { ClaimLost } from "../store/errors.ts";

type Job = () => Promise<void>;

const TICK_MS = 250;

/** Runs the work that no command asks for. A job that fails is logged, and stops nothing. */
export class Scheduler {
  readonly #alarms = new Map<string, { time: number; job: Job }>();
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #running = new Set<Promise<void>>();
  #isStopped = false;

  constructor(
    readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** Alarms ring from now on. They are held against the clock at each tick, so a step of the clock loses none. */
  start(): void {
    this.every(TICK_MS, async () => {
      const now = this.clock.now();
      for (const [name, { time, job }] of this.#alarms) {
        if (time > now) continue;
        this.#alarms.delete(name);
        void this.#run(job);
      }
    });
  }

  /** Runs `job` now and then after each pause, one run at a time. */
  every(pauseMs: number, job: Job): void {
    void this.#run(job).then(() => {
      if (this.#isStopped) return;
      const timer = setTimeout(() => {
        this.#timers.delete(timer);
        this.every(pauseMs, job);
      }, pauseMs);
      this.#timers.add(timer);
    });
  }

  /** Runs `job` once at `time`, in place of any alarm of that name. With no time, there is then no such alarm. */
  at(name: string, time: number | null, job: Job): void {
    if (time === null) this.#alarms.delete(name);
    else this.#alarms.set(name, { time, job });
  }

  /** The same, unless an alarm of that name is set to ring sooner. */
  by(name: string, time: number, job: Job): void {
    this.at(name, Math.min(time, this.#alarms.get(name)?.time ?? time), job);
  }

  /** Begins nothing more, and waits for what has begun. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    for (const timer of this.#timers) clearTimeout(timer);
    await Promise.all(this.#running);
  }

  #run(job: Job): Promise<void> {
    const running = job()
      .catch((error: unknown) => {
        // A lost claim is logged once, where it is lost.
        if (!(error instanceof ClaimLost)) this.log.warn({ error }, "A routine job failed, and will be tried again");
      })
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }
}
