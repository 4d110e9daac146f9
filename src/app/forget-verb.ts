import { createInterface } from "node:readline";
import type { Privacy } from "../features/servers/privacy.ts";
import { foldTyped } from "../platform/basics/typed.ts";
import { runAll } from "../platform/feature.ts";
import { english } from "../platform/languages/language.ts";
import { hostClock } from "../platform/runtime/clock.ts";
import { HostError } from "../platform/runtime/host-error.ts";
import { openSnapshot } from "../platform/store/connect.ts";
import { Deadline } from "../platform/store/deadline.ts";
import { openDatabase } from "../platform/store/open.ts";
import { directMessageId, isDirectMessage } from "../platform/store/shards.ts";
import { Store } from "../platform/store/store.ts";
import { createServices, FEATURES, FORMATS } from "./features.ts";
import type { Environment } from "./settings.ts";
import { readBackups, readDatabase } from "./settings.ts";

/** What was found, in words, and how to delete it. */
interface Finding {
  summary: string;
  erase(): Promise<unknown>;
}

const USAGE =
  "Try: pips forget user ID, or pips forget server ID. With Developer Mode on, Discord's menus have Copy ID.";

/** `pips forget user ID` and `pips forget server ID`. */
export async function runForgetVerb(
  [what = "", typed = "", ...more]: string[],
  environment: Environment,
  isConfirmed: boolean,
): Promise<void> {
  const find = new Map([
    ["user", findUser],
    ["server", findServer],
  ]).get(what.toLowerCase());
  // An id may be pasted as a mention, which is how an export has it.
  const id = /^(?:<@!?)?((?:dm)?\d{15,20})>?$/.exec(foldTyped(typed).toLowerCase())?.[1];
  if (!find || !typed || more.length > 0)
    throw new HostError('"pips forget" takes "user" or "server", and one id.', USAGE);
  if (!id) throw new HostError("That is not a Discord id, which is a number of about 18 digits.", USAGE);

  const address = readDatabase(environment);
  // This refuses a database that is not there, which opening it would make.
  await (await openSnapshot(address)).close();
  const { database } = await openDatabase(
    FORMATS,
    address,
    { alone: true, report: console.error },
    readBackups(environment).folder,
  );
  const services = createServices(new Store(database), hostClock);
  const { privacy } = services;
  try {
    const found = await find(privacy, id);
    if (!found) return console.log(`${database.place} holds nothing to delete about ${what.toLowerCase()} ${id}.`);
    console.log(`${database.place} holds ${found.summary}`);
    if (!isConfirmed && !(await ask("Delete that for good? Type yes or no: "))) {
      throw new HostError("Nothing was deleted.", "To delete it, answer yes, or add --yes.");
    }
    await found.erase();
    console.log("Deleted. Backups made before now still hold it, until newer ones replace them or you delete them.");
  } finally {
    await runAll(FEATURES, "stop", services);
    await database.close();
  }
}

async function findUser(privacy: Privacy, userId: string): Promise<Finding | undefined> {
  const guildIds = await privacy.serversThatKnow(userId);
  if (guildIds.length === 0) return undefined;
  return {
    summary: `data about user ${userId} in these servers${guildIds.some(isDirectMessage) ? " and direct messages" : ""}: ${guildIds.join(", ")}.`,
    async erase() {
      for (const guildId of guildIds) await privacy.forget(guildId, userId, new Deadline(), { isByHost: true });
    },
  };
}

/** A direct message is found by its channel's id. */
async function findServer(privacy: Privacy, guildId: string): Promise<Finding | undefined> {
  const counts = await privacy.countRecords(guildId);
  if (counts.size === 0) return isDirectMessage(guildId) ? undefined : findServer(privacy, directMessageId(guildId));
  const listed = [...counts].map(([kind, count]) => `${english.count(count)} ${kind}`);
  const place = isDirectMessage(guildId) ? "direct message" : "server";
  return {
    summary: `these records of ${place} ${guildId}: ${listed.join(", ")}.`,
    erase: () => privacy.forgetServer(guildId),
  };
}

async function ask(question: string): Promise<boolean> {
  process.stdout.write(question);
  for await (const line of createInterface(process.stdin)) return /^y(es)?$/i.test(line.trim());
  return false;
}
