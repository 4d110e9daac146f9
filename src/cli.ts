#!/usr/bin/env node
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { createLog } from "./bot/log.ts";
import { loadEnvironment, readSettings } from "./bot/settings.ts";
import { HostError, messageOf } from "./host-error.ts";
import type { Running } from "./main.ts";

const HELP = `Pips: dice and dominoes for Discord

  pips                   Run the bot
  pips demo [--port N]   Play it in a browser, with no Discord account
  pips --help            Show this
  pips --version         Show the version

Settings come from the environment, or from .env in this folder:

  DISCORD_TOKEN     The bot's token (required)
  DATABASE_URL      Where pots are kept (default: sqlite://data/pips.sqlite)
  DISCORD_API_URL   A REST proxy or a stand-in (default: Discord)`;

const SEE_HELP = 'Run "pips --help" to see the commands.';

function readArguments(): { words: string[]; help?: boolean; version?: boolean; port?: string } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
        port: { type: "string" },
      },
    });
    return { ...values, words: positionals };
  } catch (error) {
    throw new HostError(`${messageOf(error).split(". ")[0]}.`, SEE_HELP);
  }
}

async function runUntilSignal(start: () => Promise<Running>): Promise<void> {
  // `on`, not `once`: under npm, Ctrl-C arrives twice, and the second must not cut the first short.
  const signal = new Promise<void>((resolve) => {
    for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => resolve());
  });
  const running = await Promise.race([start(), signal]);
  if (!running) return;
  const error = await Promise.race([signal, running.failure]);
  await running.stop();
  if (error) throw error;
}

async function main(): Promise<void> {
  const { words, help, version, port } = readArguments();
  const command = words.join(" ");
  if (help || command === "help") {
    console.log(HELP);
  } else if (version) {
    console.log(createRequire(import.meta.url)("#package").version);
  } else if (command === "demo") {
    const { startDemo } = await import("../demo/run.ts");
    await runUntilSignal(() => startDemo(port));
  } else if (command === "" && port === undefined) {
    const settings = readSettings(loadEnvironment());
    const { startBot } = await import("./main.ts");
    await runUntilSignal(async () => startBot(settings, await createLog()));
  } else {
    throw new HostError(`"pips ${process.argv.slice(2).join(" ")}" is not a command.`, SEE_HELP);
  }
}

try {
  await main();
  process.exit(0);
} catch (error) {
  console.error(error instanceof HostError ? error.message : ((error as Error).stack ?? error));
  process.exit(1);
}
