import { resolve } from "node:path";
import { count } from "../core/pots/money.ts";
import { backUp, type Watcher } from "../store/backup/backup.ts";
import { restore } from "../store/backup/restore.ts";
import type { DatabaseAddress } from "../store/open.ts";

const PROGRESS_EVERY_MS = 2000;

/** `pips backup FILE` and `pips restore FILE`. */
export async function transfer(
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
      console.error(`${doing}: ${count(records)} records so far`);
    },
  };
  const { place, records, pots, damaged } = await (command === "backup" ? backUp : restore)(address, file, watcher);
  const route = command === "backup" ? `Backed up ${place} to ${file}` : `Restored ${file} into ${place}`;
  console.log(`${route}. Records: ${count(records)}, of which pots: ${count(pots)}.`);
  if (damaged > 0) console.error(`Damaged records: ${count(damaged)}. Each stays refused until a moderator resets it.`);
}
