import { mkdir, open, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { DatabaseAddress } from "../store/database.ts";

/** Where the backups go that Pips makes unasked, unless `BACKUP_DIR` is set. */
export function backupFolderOf(address: DatabaseAddress): string {
  return address.kind === "sqlite" ? join(dirname(address.path), "backups") : resolve("data", "backups");
}

export async function makeFolder(folder: string): Promise<void> {
  if (await mkdir(folder, { recursive: true, mode: 0o700 })) await syncFolder(dirname(folder));
}

/** Gives a finished file its name, in a way that outlives a power cut. */
export async function publish(partial: string, file: string): Promise<void> {
  await rename(partial, file);
  await syncFolder(dirname(file));
}

async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and needs no such step.
  if (process.platform === "win32") return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
