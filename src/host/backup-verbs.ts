import { resolve } from "node:path";
import { english } from "../languages/language.ts";
import { backUp, type Watcher } from "../store/backup/backup.ts";
import { restore } from "../store/backup/restore.ts";
import { warningsOf } from "../store/backup/tally.ts";
import type { DatabaseAddress } from "../store/database.ts";

const PROGRESS_EVERY_MS = 2000;

/** `pips backup FILE` and `pips restore FILE`. */
export async function runBackupVerb(
  command: "backup" | "restore",
  address: DatabaseAddress,
  name: string,
  signal: AbortSignal,
): Promise<void> {
  const file = resolve(name);
  let toldAt = performance.now();
  const watcher: Watcher = {
    signal,
    progress(doing, records) {
      if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
      toldAt = performance.now();
      console.error(`${doing}: ${english.count(records)} records so far`);
    },
  };
  const tally = await (command === "backup" ? backUp : restore)(address, file, watcher);
  const { place, records, pots } = tally;
  const route = command === "backup" ? `Backed up ${place} to ${file}` : `Restored ${file} into ${place}`;
  console.log(`${route}. Records: ${english.count(records)}, of which pots: ${english.count(pots)}.`);
  for (const warning of warningsOf(tally)) console.error(warning);
}
