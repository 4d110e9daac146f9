// Installs Pips as hosts do (in a clone, from its tarball and from its git URL), and plays with what was installed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { CAST } from "../demo/cast.ts";
import type { Member, Message } from "../demo/stand-in/model.ts";
import { StandIn } from "../demo/stand-in/stand-in.ts";

type Command = [program: string, ...args: string[]];

const player = CAST[0] as Member;

function npm(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  return execFileSync("npm", [...args, "--loglevel=error"], {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** Runs Pips until it prints `ready`, then `use`, then stops it. */
async function withPips(
  cwd: string,
  [program, ...leading]: Command,
  args: string[],
  ready: RegExp,
  use: (discord: StandIn, printed: string) => Promise<void>,
): Promise<void> {
  const discord = await StandIn.start();
  const env = { PATH: process.env.PATH, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const child = spawn(program, [...leading, ...args], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 60_000,
  });
  const exited = once(child, "exit");
  try {
    let printed: string | undefined;
    for await (const line of createInterface(child.stdout)) {
      printed = ready.exec(line)?.[0];
      if (printed) break;
    }
    assert(printed, `pips ${args.join(" ")} did not start`);
    await use(discord, printed);
  } finally {
    child.kill();
    await exited;
    await discord.stop();
  }
}

async function takeBet(discord: StandIn): Promise<void> {
  await discord.command(player, "dice start").answered;
  const bet: Message | null = await discord.command(player, "dice bet", { amount: "10" }).answered;
  assert.match(bet?.embeds[0]?.description ?? "", / on \$10$/m);
  assert.equal(discord.emojis.length, 6, "the dice faces were not uploaded");
  assert.equal((await discord.command(player, "dice stats").answered)?.attachments.length, 1, "no chart was drawn");
}

async function loadPage(_: StandIn, url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  const assets = [...page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path as string);
  assert(assets.length >= 2, "the page names no script and style sheet");
  for (const asset of assets) assert.equal((await fetch(new URL(asset, url))).status, 200, asset);
}

async function play(folder: string, pips: Command, how: string): Promise<void> {
  await withPips(folder, pips, [], /Pips is ready/, takeBet);
  await withPips(folder, pips, ["demo", "--port", "0"], /http:\/\/127\.0\.0\.1:\d+/, loadPage);
  console.log(`Installed ${how}: pips took a bet, and pips demo served its page`);
}

async function checkClone(clone: string, how: string, flags: string[], env?: NodeJS.ProcessEnv): Promise<void> {
  for (const made of ["dist", "data"]) rmSync(join(clone, made), { recursive: true, force: true });
  npm(clone, ["install", ...flags], env);
  assert(!existsSync(join(clone, "node_modules/vitest")), "dev dependencies were installed");
  // A changed lock file would stop the host's next "git pull".
  execFileSync("git", ["diff", "--exit-code"], { cwd: clone, stdio: "inherit" });
  await play(clone, [process.execPath, "dist/src/cli.js"], `in a clone with ${how}`);
}

const scratch = mkdtempSync(join(tmpdir(), "pips-package-"));
try {
  // One clone serves both, so that Node 20 compiles SQLite only once for them.
  const clone = join(scratch, "clone");
  execFileSync("git", ["clone", "--quiet", ".", clone]);
  await checkClone(clone, "--omit=dev", ["--omit=dev"]);
  await checkClone(clone, "NODE_ENV=production", [], { NODE_ENV: "production" });

  const tarball = npm(".", ["pack", "--pack-destination", scratch]).trim().split("\n").at(-1) as string;
  for (const source of [join(scratch, tarball), `git+${pathToFileURL(".")}`]) {
    const folder = mkdtempSync(join(scratch, "host-"));
    writeFileSync(join(folder, "package.json"), "{}");
    npm(folder, ["install", "--allow-git=all", source]);
    await play(folder, [join(folder, "node_modules/.bin/pips")], `from ${source}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
