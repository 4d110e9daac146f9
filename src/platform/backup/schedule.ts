import { stat } from "node:fs/promises";
import { HOUR_MS } from "../basics/time.ts";
import { type Clock, hostClock } from "../runtime/clock.ts";
import { messageOf } from "../runtime/host-error.ts";
import type { Logger } from "../runtime/logger.ts";
import type { Database } from "../store/database.ts";
import { holdsData } from "../store/format.ts";
import { kindOf } from "../store/kind.ts";
import { upgradeBackupsIn } from "./before-upgrade.ts";
import { type Daily, type DailyFiles, dailiesIn, dayOf } from "./daily.ts";
import { warningsOf } from "./tally.ts";

const RETRY_AFTER_MS = HOUR_MS;
// These two hold whatever the host's clock does, as they are measured in running time.
const LEAST_GAP_MS = 12 * HOUR_MS;
const LONGEST_GAP_MS = 36 * HOUR_MS;

export interface BackupHealth {
  isFailing: boolean;
  /** Of the last good backup, if there is one. */
  ageSeconds: number | undefined;
}

const runningTime: Clock = { now: () => performance.now() };

/** Makes one backup for each day in UTC. The files themselves say whether one is due, so a restart changes nothing. */
export class DailyBackups {
  readonly #stopper = new AbortController();

  #madeAt: number | undefined;
  #failedAt: number | undefined;
  readonly #startedAt: number;

  constructor(
    private readonly database: Database,
    private readonly files: DailyFiles,
    private readonly keep: number,
    private readonly clock: Clock,
    private readonly log: Logger,
    private readonly steadyClock = runningTime,
  ) {
    this.#startedAt = steadyClock.now();
  }

  /** Interrupts a backup that is under way. */
  stop(): void {
    this.#stopper.abort();
  }

  async health(): Promise<BackupHealth> {
    const latest = (await this.files.finished().catch(() => [])).at(-1);
    const saved = latest && (await stat(latest.file).catch(() => undefined));
    return {
      isFailing: this.#failedAt !== undefined,
      ageSeconds: saved && Math.max(0, hostClock.now() - saved.mtimeMs) / 1000,
    };
  }

  /** Never throws. */
  async backUpIfDue(): Promise<void> {
    // Without its claim, this process may have been replaced by another.
    if (this.database.lockGeneration() === null || this.#since(this.#failedAt) < RETRY_AFTER_MS) return;
    const { signal } = this.#stopper;
    const goesInBackup = (key: string): boolean =>
      (kindOf(this.files.formats.kinds, key)?.inBackup ?? "left out") !== "left out";
    try {
      await this.files.clearPartials(hostClock.now());
      const today = dayOf(this.clock.now());
      if (this.#isDue(today, await this.files.finished()) && (await holdsData(this.database, goesInBackup))) {
        const { file, tally } = await this.files.add(today, signal);
        this.#madeAt = this.steadyClock.now();
        this.log.info({ records: tally.records }, `Saved the daily backup as ${file}`);
        for (const warning of warningsOf(tally)) this.log.warn(warning);
        await this.files.keepNewest(this.keep);
      }
      this.#failedAt = undefined;
    } catch (error) {
      if (signal.aborted) return;
      this.#failedAt = this.steadyClock.now();
      this.log.error(
        { cause: messageOf(error) },
        `The daily backup failed, and will be tried again in an hour. Check that ${this.files.folder} is writable and has room, or set BACKUP_DIR.`,
      );
    }
  }

  #isDue(today: string, dailies: Daily[]): boolean {
    if (this.#since(this.#madeAt) < LEAST_GAP_MS) return false;
    return !dailies.some(({ day }) => day === today) || this.#since(this.#madeAt ?? this.#startedAt) >= LONGEST_GAP_MS;
  }

  #since(moment: number | undefined): number {
    return moment === undefined ? Number.POSITIVE_INFINITY : this.steadyClock.now() - moment;
  }
}

/** For a host whose database is empty though there are backups: how to get their pots back. */
export async function restoreAdvice(database: Database, folder: string): Promise<string | undefined> {
  if (await holdsData(database)) return undefined;
  const dailies = (await dailiesIn(folder)).filter(({ isPartial }) => !isPartial);
  // A database that was lost and then played on has backups of its own, which are newer and hold less.
  const newest = [...new Map(dailies.map(({ databaseId, file }) => [databaseId, file])).values()];
  const files = newest.length > 0 ? newest : (await upgradeBackupsIn(folder)).filter((name) => name.endsWith(".jsonl"));
  if (files.length === 0) return undefined;
  const sized = await Promise.all(files.map(async (file) => ({ file, size: (await stat(file)).size })));
  const choices = sized
    .sort((one, other) => other.size - one.size)
    .map(({ file, size }) => `pips restore ${file} (${size} bytes)`);
  return `The database is empty, and ${folder} holds backups. To restore one, stop Pips before anyone plays and run: ${choices.join(", or for another database: ")}. In a clone, write "npm start --" for "pips".`;
}
