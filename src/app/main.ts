import { once } from "node:events";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { HostError, messageOf } from "../platform/runtime/host-error.ts";
import { createLogger } from "../platform/runtime/logger.ts";
import { loadEnvironment, readDatabase, readSettings } from "./settings.ts";
import type { Running } from "./start.ts";

const HELP = `Pips: dice and dominoes for Discord

  pips                   Run the bot
  pips demo [--port N]   Play it in a browser, with no Discord account
  pips backup FILE       Save every pot to FILE, even while the bot runs (FILE.gz is gzip, - is standard output)
  pips restore FILE      Fill an empty database from FILE (- is standard input)
  pips forget user ID    With the bot stopped: delete a person from every server and direct message
  pips forget server ID  With the bot stopped: delete one server, or one direct message by its channel's id
                         (--yes skips the question)
  pips --help            Show this
  pips --version         Show the version

Settings come from the environment, or from .env in this folder:

  DISCORD_TOKEN     The bot's token (required)
  DATABASE_URL      Where pots are kept (default: sqlite://data/pips.sqlite), or postgres://...
  BACKUP_DIR        Where the daily backups go (default: backups beside the SQLite file, or data/backups)
  BACKUP_KEEP       How many are kept; 0 turns them off (default: 14)
  DISCORD_API_URL   A REST proxy or a stand-in (default: Discord)
  SHARD_COUNT       Shards across all processes (default: as Discord advises)
  SHARD_IDS         This process's shards, such as 0,1 (default: all)
  FORGET_SERVERS_AFTER  Days until a server that removed the bot, or an unused direct message, is deleted
                        (default: 90; 0: never)
  CONTACT           How to reach you, shown by /help (default: none)
  STATUS_PORT       Serves /healthz and /metrics (default: off)
  STATUS_HOST       Where they are served (default: 127.0.0.1)`;

const SEE_HELP = 'Run "pips --help" to see the commands.';

function readArguments(): { words: string[]; help?: boolean; version?: boolean; port?: string; yes?: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
        port: { type: "string" },
        yes: { type: "boolean", short: "y" },
      },
    });
    return { ...values, words: positionals };
  } catch (error) {
    throw new HostError(`${messageOf(error).split(". ")[0]}.`, SEE_HELP);
  }
}

function stopSignal(): AbortSignal {
  const controller = new AbortController();
  // `on`, not `once`: under npm, Ctrl-C arrives twice, and the second must not cut the first short.
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort());
  return controller.signal;
}

async function runUntilSignal(start: () => Promise<Running>): Promise<void> {
  const signal = once(stopSignal(), "abort").then(() => undefined);
  const running = await Promise.race([start(), signal]);
  if (!running) return;
  const error = await Promise.race([signal, running.failure]);
  await running.stop();
  if (error) throw error;
}

async function main(): Promise<void> {
  const { words, help, version, port, yes = false } = readArguments();
  const command = words.join(" ");
  const [verb, file] = words;
  if (help || command === "help") {
    console.log(HELP);
  } else if (version) {
    console.log(createRequire(import.meta.url)("#package").version);
  } else if (command === "demo") {
    const { startDemo } = await import("../../demo/run.ts");
    await runUntilSignal(() => startDemo(port));
  } else if (verb === "backup" || verb === "restore") {
    if (!file || words.length > 2)
      throw new HostError(`"pips ${verb}" takes one file.`, `Try: pips ${verb} pots.jsonl`);
    const { runBackupVerb } = await import("./backup-verbs.ts");
    await runBackupVerb(verb, readDatabase(loadEnvironment()), file, stopSignal());
  } else if (verb === "forget") {
    const { runForgetVerb } = await import("./forget-verb.ts");
    await runForgetVerb(words.slice(1), loadEnvironment(), yes);
  } else if (command === "" && port === undefined) {
    const settings = readSettings(loadEnvironment());
    const { startBot } = await import("./start.ts");
    await runUntilSignal(async () => startBot(settings, await createLogger()));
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
