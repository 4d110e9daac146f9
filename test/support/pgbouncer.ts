import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { freePort } from "./port.ts";
import { account } from "./postgres.ts";
import { scratchFolder, until } from "./process.ts";

const program = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find((path) => existsSync(path));

export function lacksPgBouncer(suite) {
  if (!program) process.stderr.write(`Skipping ${suite}: PgBouncer was not found. Put it on PATH.\n`);
  return !program;
}

/** A real PgBouncer in front of `server`, for the length of the test. Gives its address. */
export async function startPgBouncer(server, settings) {
  const cwd = scratchFolder();
  chmodSync(cwd, 0o755);
  const port = await freePort();
  const lines = [
    "[databases]",
    `* = host=127.0.0.1 port=${server.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = trust",
    "auth_file = users.txt",
    ...settings,
  ];
  writeFileSync(join(cwd, "pgbouncer.ini"), lines.join("\n"));
  writeFileSync(join(cwd, "users.txt"), '"pips" ""\n');
  const child = spawn(program, ["pgbouncer.ini"], { cwd, ...account() });
  onTestFinished(() => child.kill("SIGKILL") && once(child, "exit"));
  let output = "";
  child.stderr.on("data", (text) => {
    output += text;
  });
  await until(() => output.includes("process up"));
  return server.url.replace(String(server.port), port);
}
