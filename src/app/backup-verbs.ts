import { open } from "node:fs/promises";
import { resolve } from "node:path";
import { backUp, backUpToStream, type Watcher } from "../platform/backup/backup.ts";
import type { Source } from "../platform/backup/lines.ts";
import { restore } from "../platform/backup/restore.ts";
import { type Tally, warningsOf } from "../platform/backup/tally.ts";
import { english } from "../platform/languages/language.ts";
import { asHostError, HostError } from "../platform/runtime/host-error.ts";
import type { DatabaseAddress } from "../platform/store/database.ts";
import { FORMATS } from "./features.ts";

const PROGRESS_EVERY_MS = 2000;
const STANDARD_STREAM = "-";

/** `pips backup FILE` and `pips restore FILE`. */
export async function runBackupVerb(
  command: "backup" | "restore",
  address: DatabaseAddress,
  name: string,
  signal: AbortSignal,
): Promise<void> {
  let toldAt = performance.now();
  const watcher: Watcher = {
    signal,
    progress(doing, records) {
      if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
      toldAt = performance.now();
      console.error(`${doing}: ${english.count(records)} records so far`);
    },
  };
  const isPiped = name === STANDARD_STREAM;
  const file = resolve(name);
  if (command === "restore") {
    const tally = await restore(FORMATS, address, isPiped ? standardInput() : await openFile(file), watcher);
    report(`Restored ${isPiped ? "standard input" : file} into ${tally.place}`, tally, console.log);
  } else if (isPiped) {
    const tally = await backUpToStream(FORMATS, address, standardOutput(), watcher);
    report(`Backed up ${tally.place} to standard output`, tally, console.error);
  } else {
    const tally = await backUp(FORMATS, address, file, watcher);
    report(`Backed up ${tally.place} to ${file}`, tally, console.log);
  }
}

function report(route: string, tally: Tally, print: (line: string) => void): void {
  print(`${route}. Records: ${english.count(tally.records)}, of which pots: ${english.count(tally.pots)}.`);
  for (const warning of warningsOf(tally)) console.error(warning);
}

function standardOutput(): NodeJS.WritableStream {
  if (!process.stdout.isTTY) return process.stdout;
  throw new HostError(
    "Standard output is a terminal, so no backup was made.",
    "Pipe it, as in: pips backup - | gzip > pots.jsonl.gz. With docker compose, add -T.",
  );
}

function standardInput(): Source {
  if (!process.stdin.isTTY) return { name: "Standard input", bytes: process.stdin };
  throw new HostError(
    "Standard input is a terminal, so nothing was restored.",
    "Pipe a backup in, as in: pips restore - < pots.jsonl.gz. With docker compose, add -T.",
  );
}

/** Opened before the database is, so that a mistyped name changes nothing. */
async function openFile(file: string): Promise<Source> {
  try {
    const handle = await open(file);
    if ((await handle.stat()).isDirectory()) throw new Error("it is a folder");
    return { name: file, bytes: handle.createReadStream() };
  } catch (error) {
    throw asHostError(error, `Could not read ${file}`, "Nothing was restored. Check the file's name, and try again.");
  }
}
