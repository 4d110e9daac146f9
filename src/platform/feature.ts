// How a feature plugs in. docs/architecture.md walks through adding one.

import type { Client } from "discord.js";
import type { DiscordApi } from "./discord/api/api.ts";
import type { ButtonHandler, Command, CommandGroup, Subcommand } from "./discord/interactions/command.ts";
import { joined } from "./discord/interactions/command.ts";
import type { Confirmations } from "./discord/interactions/confirmations.ts";
import type { Request } from "./discord/interactions/request.ts";
import type { LiveMessages } from "./discord/messages/live-messages.ts";
import type { Sender } from "./discord/messages/sender.ts";
import type { Job } from "./jobs/job.ts";
import type { JobRunner } from "./jobs/runner.ts";
import type { Languages } from "./languages/index.ts";
import type { Say } from "./languages/language.ts";
import type { Clock } from "./runtime/clock.ts";
import type { Logger } from "./runtime/logger.ts";
import type { AnyKind } from "./store/kind.ts";
import type { Shards } from "./store/shards.ts";
import type { Store } from "./store/store.ts";
import type { CommandIds } from "./views/mentions.ts";
import type { Button, Reply } from "./views/reply.ts";

/** What every feature's services may use. None of it needs Discord, so the command line can make services too. */
export interface Basics {
  store: Store;
  clock: Clock;
  /** Those of every feature, in the features' order. */
  kinds: AnyKind[];
}

/** What a running bot adds. */
export interface Platform extends Basics {
  client: Client;
  api: DiscordApi;
  sender: Sender;
  liveMessages: LiveMessages;
  jobs: JobRunner;
  confirmations: Confirmations;
  languages: Languages;
  commandIds: CommandIds;
  applicationId: string;
  /** People may add Pips to their own accounts, and play in direct messages. */
  isOpenToAccounts: boolean;
  shards: Shards;
  settings: { contact: string | undefined; forgetServersAfter: number };
  log: Logger;
}

/**
 * `Context` is what the feature's handlers are given: the platform, and all that it and earlier features have made.
 * Whatever `services` and `connect` give is added to it.
 */
export interface Feature<Context = never> {
  /** Backups, upgrades and forgetting go by these lists. Forgetting takes the last kind first. */
  records?: AnyKind[];
  /** Makes what needs no Discord. */
  services?: (earlier: Context) => object;
  /** Makes what does. It runs before Pips logs in. */
  connect?: (context: Context) => object;
  commands?: (Command<Context> | CommandGroup<Context>)[];
  /** By the name of an earlier feature's group. */
  subcommands?: Record<string, Subcommand<Context>[]>;
  /** The handlers of buttons that belong to no command. */
  buttons?: Record<string, ButtonHandler<Context>>;
  jobs?: (context: Context) => Job[];
  /** For a refusal that needs more than its plain sentence. It gives nothing for any other. */
  explain?(say: Say, problem: { kind: string }): Reply | undefined;
  /** The button that opens the menu, from which everything can be reached. */
  menuButton?: (say: Say) => Button;
  /** Hears of each interaction from a place that has records, before its handler does. */
  onArrival?: (request: Request, context: Context) => void;
  /** Runs after each answer in such a place, unless that was a fault. */
  afterAnswer?: (request: Request, context: Context) => Promise<void>;
  /** Pips waits a moment for this before it says that it is ready. */
  prepare?: (context: Context) => Promise<void>;
  stop?: (context: Context) => Promise<unknown>;
}

/** Each feature asks only for what the ones before it have made, which its own type checks. */
const asAsked = (context: object): never => context as never;

export function commandsOf(features: Feature[]): Command<never>[] {
  const added = (name: string) => features.flatMap(({ subcommands }) => subcommands?.[name] ?? []);
  return features.flatMap(({ commands = [] }) => commands.map((one) => ("run" in one ? one : joined(one, added))));
}

/** Calls one part of each feature in turn, and adds what it gives to `context`. */
export function extend<Base extends object>(context: Base, features: Feature[], part: "services" | "connect"): Base {
  for (const feature of features) Object.assign(context, feature[part]?.(asAsked(context)));
  return context;
}

export function jobsOf(features: Feature[], context: Platform): Job[] {
  return features.flatMap(({ jobs }) => jobs?.(asAsked(context)) ?? []);
}

export function runAll(features: Feature[], part: "prepare" | "stop", context: Basics): Promise<unknown> {
  return Promise.all(features.map((feature) => feature[part]?.(asAsked(context))));
}
