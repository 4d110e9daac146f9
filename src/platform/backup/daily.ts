// The files of the daily backups.

import { existsSync, statSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { DatabaseAddress } from "../store/database.ts";
import type { Formats } from "../store/migration.ts";
import { makeFolder } from "./folder.ts";
import type { Counts } from "./tally.ts";
import { backUpInThread } from "./thread.ts";

const NAME = /^pips-(\d+-\d\d-\d\d)-([0-9a-f]{12})-(\d+)\.jsonl\.gz(\.\w+\.partial)?$/;
const ABANDONED_AFTER_MS = 3_600_000;

export interface Daily {
  file: string;
  day: string;
  databaseId: string;
  /** Counts a database's backups. It gives their order, which a wrong clock would upset in their days. */
  number: number;
  isPartial: boolean;
}

/** In UTC, as it stands in a name. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Those of every database, in the order of their names. */
export async function dailiesIn(folder: string): Promise<Daily[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.sort().flatMap((name) => {
    const [, day, databaseId, number, partial] = NAME.exec(name) ?? [];
    if (!day || !databaseId) return [];
    return { file: join(folder, name), day, databaseId, number: Number(number), isPartial: partial !== undefined };
  });
}

/** One database's daily backups. Only one process may use it at a time. */
export class DailyFiles {
  constructor(
    readonly formats: Formats,
    private readonly address: DatabaseAddress,
    private readonly databaseId: string,
    readonly folder: string,
    /** The module of the thread that makes them, which knows every feature's records. */
    private readonly worker: string,
  ) {}

  /** Oldest first. */
  async finished(): Promise<Daily[]> {
    return (await dailiesIn(this.folder))
      .filter(({ databaseId, isPartial }) => databaseId === this.databaseId && !isPartial)
      .sort((one, other) => one.number - other.number);
  }

  async add(day: string, signal: AbortSignal): Promise<{ file: string; tally: Counts }> {
    await makeFolder(this.folder);
    const number = ((await this.finished()).at(-1)?.number ?? 0) + 1;
    const file = join(this.folder, `pips-${day}-${this.databaseId}-${number}.jsonl.gz`);
    const order = { address: this.address, databaseId: this.databaseId, file };
    return { file, tally: await backUpInThread(this.worker, order, signal) };
  }

  async keepNewest(count: number): Promise<void> {
    for (const { file } of (await this.finished()).slice(0, -count)) await rm(file, { force: true });
  }

  /** Another database's bot may share the folder, and be writing. */
  async clearPartials(now: number): Promise<void> {
    for (const { file, databaseId, isPartial } of await dailiesIn(this.folder)) {
      if (!isPartial) continue;
      const writtenAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? now;
      if (databaseId === this.databaseId || now - writtenAt > ABANDONED_AFTER_MS) await rm(file, { force: true });
    }
  }
}
