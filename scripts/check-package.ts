// Installs Pips in an empty folder, from its tarball and from its git URL, and plays with what was installed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { CAST } from "../demo/cast.ts";
import type { Member, Message } from "../demo/stand-in/model.ts";
import { StandIn } from "../demo/stand-in/stand-in.ts";

const player = CAST[0] as Member;

function npm(cwd: string, ...args: string[]): string {
  return execFileSync("npm", [...args, "--loglevel=error"], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** Runs the installed `pips` until it prints `ready`, then `use`, then stops it. */
async function withPips(
  cwd: string,
  args: string[],
  ready: RegExp,
  use: (discord: StandIn, printed: string) => Promise<void>,
): Promise<void> {
  const discord = await StandIn.start();
  const env = { PATH: process.env.PATH, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const child = spawn(join(cwd, "node_modules/.bin/pips"), args, {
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

const scratch = mkdtempSync(join(tmpdir(), "pips-package-"));
try {
  const tarball = npm(".", "pack", "--pack-destination", scratch).trim().split("\n").at(-1) as string;
  for (const source of [join(scratch, tarball), `git+${pathToFileURL(".")}`]) {
    const folder = mkdtempSync(join(scratch, "host-"));
    writeFileSync(join(folder, "package.json"), "{}");
    npm(folder, "install", "--allow-git=all", source);
    await withPips(folder, [], /Pips is ready/, takeBet);
    await withPips(folder, ["demo", "--port", "0"], /http:\/\/127\.0\.0\.1:\d+/, loadPage);
    console.log(`Installed from ${source}: pips took a bet, and pips demo served its page`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
