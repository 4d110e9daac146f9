// The backup that an upgrade saves first, so that a host can go back to the earlier release.

import { createHash } from "node:crypto";
import { existsSync, statSync, utimesSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { DAY_MS, isFromWrongClock } from "../basics/time.ts";
import type { Rows } from "../store/database.ts";
import { FORMAT_VERSION } from "../store/format.ts";
import type { Formats } from "../store/migration.ts";
import { privateFile, writeBackup } from "./backup.ts";
import { makeFolder, publish } from "./folder.ts";
import type { Tally } from "./tally.ts";

export const UPGRADE_BACKUP_DAYS = 14;
const NAME = /^before-format-\d+-[0-9a-f]{12}\.(jsonl|partial)$/;

/**
 * The file is named after the rows that it was made from. So an upgrade that is tried again replaces its own backup,
 * and never one of other data. Nothing else may write to `rows` meanwhile.
 */
export async function saveUpgradeBackup(
  formats: Formats,
  rows: Rows,
  version: number,
  folder: string,
): Promise<{ file: string; tally: Tally }> {
  const hash = createHash("sha256").update(rows.place);
  const nameSoFar = (ending: string): string =>
    join(folder, `before-format-${FORMAT_VERSION}-${hash.copy().digest("hex").slice(0, 12)}.${ending}`);
  const hashedRows: Rows = {
    place: rows.place,
    async slice(...range) {
      const slice = await rows.slice(...range);
      for (const { key, value } of slice) hash.update(key).update(value);
      return slice;
    },
  };

  await makeFolder(folder);
  const partial = nameSoFar("partial");
  try {
    const tally = await writeBackup(formats, hashedRows, { version }, [privateFile(partial)], { progress() {} });
    const file = nameSoFar("jsonl");
    await publish(partial, file);
    return { file, tally };
  } finally {
    await rm(partial, { force: true });
  }
}

export async function upgradeBackupsIn(folder: string): Promise<string[]> {
  if (!existsSync(folder)) return [];
  return (await readdir(folder)).filter((name) => NAME.test(name)).map((name) => join(folder, name));
}

/** They hold the names of people who may since have asked to be forgotten. Gives the files that it deleted. */
export async function deleteOldUpgradeBackups(folder: string, now: number): Promise<string[]> {
  const old = (await upgradeBackupsIn(folder)).filter((file) => {
    // Another process may have just deleted it.
    const savedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? now;
    if (isFromWrongClock(savedAt, now)) utimesSync(file, new Date(now), new Date(now));
    // The file's time is the host's, so the host's clock must find it old too.
    return Math.min(now, Date.now()) - savedAt >= UPGRADE_BACKUP_DAYS * DAY_MS;
  });
  for (const file of old) await rm(file, { force: true });
  return old;
}
