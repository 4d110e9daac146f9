import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/src/cli.js", import.meta.url));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pips-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const until = (check, timeout = 20_000) => vi.waitUntil(check, { timeout, interval: 5 });

/** Runs `pips` with only the given settings, and ends it with the test. */
export function pips(args, { cwd, env, wrapper = [] }) {
  const [program, ...rest] = [...wrapper, process.execPath, CLI, ...args];
  const child = spawn(program, rest, { cwd, env: { PATH: process.env.PATH, NODE_ENV: "test", ...env } });
  const run = {
    child,
    output: "",
    exited: once(child, "close").then(([code]) => code),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return run.exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      run.output += text;
    });
  }
  onTestFinished(async () => {
    await run.stop("SIGKILL");
    // A write that no command waits for fails only in the log.
    expect(run.output).not.toContain("does not fit its schema");
  });
  return run;
}
