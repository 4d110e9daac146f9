import { createReadStream, readFileSync } from "node:fs";
import { expect } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { restore } from "../../src/platform/backup/restore.ts";

/** Waits for a command to exit with 0, and gives what it printed. */
export async function succeed(run) {
  expect(await run.exited, run.output).toBe(0);
  return run.output;
}

const linesOf = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const formatOf = (file) => linesOf(file)[0].format;
export const entries = (file) => linesOf(file).slice(1, -1);

/** Restores a file in this process, which is quicker than `pips restore`. */
export const restoreHere = ({ address }, name) =>
  restore(FORMATS, address, { name, bytes: createReadStream(name) }, { progress() {} });
