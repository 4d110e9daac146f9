import { expect, onTestFinished } from "vitest";
import { waitsFor } from "../../src/features/dominoes/rules/table/table.ts";
import { DAY_MS } from "../../src/platform/basics/time.ts";
import { labels } from "./messages.ts";
import { inDirect, one, two } from "./players.ts";
import { createWorld } from "./world.ts";

export const [ann, bob] = [inDirect(one), inDirect(two)];

/** A running world that fails its test if Pips calls a channel's route, or Discord refuses a token. */
export async function startDirectWorld(...settings) {
  const world = await createWorld(...settings);
  const refused = [];
  world.discord.rest.on("refused", (call, { code }) => [50027, 40094].includes(code) && refused.push(call.path));
  onTestFinished(() => {
    const isDirect = ({ path }) => world.discord.channelsWithoutBot.has(/^\/channels\/(\d+)/.exec(path)?.[1]);
    expect([...refused, ...world.calls.filter(isDirect).map(({ path }) => path)]).toEqual([]);
  });
  await world.start();
  return world;
}

/** What that person can see in their chat, oldest first. */
export const chatOf = (world, who) =>
  world.discord.messages
    .all()
    .filter(({ channelId, onlyFor }) => channelId === who.channelId && (onlyFor ?? who.id) === who.id);

export const latestWith = (world, who, label) =>
  chatOf(world, who).findLast((message) => !message.onlyFor && labels(message).includes(label));

/** Presses a button, lets Pips finish, and gives the private message that came of it. */
export async function tap(world, who, message, label) {
  const exchange = world.click(who, message, label);
  await world.settle();
  const shown = exchange.shown.find(({ onlyFor }) => onlyFor);
  return shown && world.discord.messages.get(shown.id);
}

export const openHand = (world, who) => tap(world, who, latestWith(world, who, "My hand"), "My hand");

export async function tableIn(world, who) {
  const [stored] = await world.bot.context.tables.storage.of(who.guildId, who.id);
  return stored?.table;
}

/** Ann opens a table and the others join. Gives who is to move first, and then the rest. */
export async function dealt(world, options = {}, people = [ann, bob]) {
  await world.say(ann, "domino-table open", options);
  await world.settle();
  for (const who of people.slice(1)) await tap(world, who, latestWith(world, who, "Join"), "Join");
  const table = await tableIn(world, ann);
  return people.toSorted((first, second) => waitsFor(table, second.id) - waitsFor(table, first.id));
}

/** Days go by, and Pips is restarted in them, so it has no token left. */
export async function daysLater(world, days) {
  await world.restart();
  await world.travel(days * DAY_MS);
}
