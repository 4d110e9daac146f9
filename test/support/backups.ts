import { readFileSync } from "node:fs";
import { expect } from "vitest";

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
