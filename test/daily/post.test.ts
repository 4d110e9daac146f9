import { PermissionFlagsBits as Can, MessageFlags } from "discord.js";
import { expect, test, vi } from "vitest";
import { BOT_PERMISSIONS } from "../../demo/stand-in/model.ts";
import { findPlace } from "../../src/features/servers/places/lookup.ts";
import { greetingView } from "../../src/features/welcome/views/menu.ts";
import { DAY_MS, HOUR_MS } from "../../src/platform/basics/time.ts";
import { english } from "../../src/platform/languages/language.ts";
import { LazyThread } from "../../src/platform/runtime/thread.ts";
import { Deadline } from "../../src/platform/store/deadline.ts";
import { firstMove } from "../support/daily.ts";
import { fields, labels, textOf } from "../support/messages.ts";
import { CHANNEL, GUILD, manager, member, one, two } from "../support/players.ts";
import { startWorld } from "../support/world.ts";
import { useFoundDeals } from "./found-deals.ts";

async function atNoon() {
  useFoundDeals();
  const world = await startWorld();
  await world.travel(DAY_MS - (Date.now() % DAY_MS) + DAY_MS / 2);
  const made = new Map();
  world.discord.messages.on("change", (message) => !message.onlyFor && made.set(message.id, message));
  const calls = (method) => world.calls.filter((one) => one.method === method && one.path.includes("/channels/"));
  return {
    world,
    calls,
    posts: () => [...made.values()].filter(({ id }) => !calls("DELETE").some(({ path }) => path.endsWith(id))),
    async set(values, who = manager) {
      const answer = await world.say(who, "pots settings", values);
      await world.settle();
      return textOf(answer);
    },
    async finish({ id, name }) {
      const { daily } = world.bot.context;
      const actor = () => ({ guildId: GUILD, user: { id, name }, deadline: new Deadline() });
      let view = await daily.show(actor());
      while (view.score === undefined) ({ view } = await daily.move(actor(), view.day, firstMove(view)));
      await world.settle();
    },
  };
}

const ON = { "daily-post": true };

test("one silent post is made at once, with no search for a deal, and results fill it in five seconds apart", async () => {
  const { world, calls, posts, set, finish } = await atNoon();
  const ask = vi.spyOn(LazyThread.prototype, "ask");
  expect(await set(ON)).toContain(`Daily post: <#${CHANNEL}>`);
  expect(ask).not.toHaveBeenCalledWith("find");
  expect(calls("POST")[0].body.flags).toBe(MessageFlags.SuppressNotifications);
  expect(labels(posts()[0])).toEqual(["Play today’s deal"]);
  await finish(one);
  await finish(two);
  expect(calls("PATCH")).toEqual([]);
  await world.pass(6000);
  expect(calls("PATCH")).toHaveLength(1);
  expect(fields(posts()[0]).Today).toMatch(/Player 1.*\n.*Player 2/);
  await set({ "daily-post": false });
  await set(ON);
  await world.pass(6000);
  expect(calls("POST")).toHaveLength(1);
});

test("a played day's post stays, a quiet day's goes, days down make one, and a stop makes none", async () => {
  const { world, calls, posts, set, finish } = await atNoon();
  await set(ON);
  await finish(one);
  await world.travel(DAY_MS);
  const [played, quiet] = posts();
  expect(fields(quiet).Yesterday).toContain("Player 1");
  await world.bot.stop();
  world.discord.clockAheadMs += 3 * DAY_MS;
  await world.start();
  await world.settle();
  expect(calls("POST")).toHaveLength(3);
  expect(posts().map(({ id }) => [played.id, quiet.id].indexOf(id))).toEqual([0, -1]);
  expect(await set({ "daily-post": false })).toContain("Daily post: **off**");
  await world.travel(DAY_MS);
  expect(calls("POST")).toHaveLength(3);
});

test("it follows a new time zone and a new channel, and comes back at a result if it was deleted", async () => {
  const { world, calls, posts, set, finish } = await atNoon();
  await set(ON);
  await set({ "time-zone": "Asia/Tokyo" });
  await world.travel(4 * HOUR_MS);
  expect(calls("POST")).toHaveLength(2);
  const { channelId } = member(9, { channelId: "300000000000000002" });
  await set(ON, { ...manager, channelId });
  expect(posts().map((post) => post.channelId)).toEqual([channelId]);
  await world.bot.context.api.delete(`/channels/${channelId}/messages/${posts()[0].id}`);
  await finish(one);
  await world.pass(6000);
  expect(posts().map((post) => fields(post).Today)).toEqual([expect.stringContaining("Player 1")]);
});

test("a missing permission is named, both at the start and when it is lost", async () => {
  const { world, calls, set } = await atNoon();
  const allow = (held) => vi.spyOn(world.discord, "botPermissionsIn").mockReturnValue(held);
  allow(BOT_PERMISSIONS & ~Can.SendMessages);
  expect(await set({ ...ON, "max-bet": "7" })).toContain("Send Messages");
  expect(await set({})).not.toMatch(/\$7|Daily post: <#/);
  allow(BOT_PERMISSIONS);
  await set(ON);
  allow(BOT_PERMISSIONS & ~Can.SendMessages);
  await world.travel(DAY_MS);
  await world.pass(HOUR_MS);
  expect([calls("POST").length, calls("DELETE").length]).toEqual([2, 0]);
  expect(await set({}, { ...manager, channelId: "300000000000000002" })).toMatch(/cannot post there.*Send Messages/);
});

test("the greeting's button starts it, for a manager only", async () => {
  const { world, posts } = await atNoon();
  const { liveMessages, commandIds } = world.bot.context;
  const venue = { channelId: CHANNEL, permissions: String(BOT_PERMISSIONS) };
  await liveMessages.announce(GUILD, "greeting", venue, () => greetingView(english, commandIds));
  expect(textOf(await world.press(one, posts()[0], "Post the daily deal here"))).toContain("Manage Server");
  await world.press(manager, posts()[0], "Post the daily deal here");
  await world.settle();
  expect(posts().map((post) => labels(post).at(-1))).toEqual(["Post the daily deal here", "Play today’s deal"]);
});

test("a move to a zone where it is still yesterday gets a post at that zone's midnight", async () => {
  const { world, calls, set } = await atNoon();
  await world.travel(DAY_MS / 2 + DAY_MS / 24);
  await set(ON);
  await findPlace("America/New_York", "en-US", Date.now());
  await set({ "time-zone": "America/New_York" });
  expect(calls("POST")).toHaveLength(1);
  await world.pass(DAY_MS / 4);
  expect(calls("POST")).toHaveLength(2);
});

test("given with a season that asks first, it begins only on Confirm", async () => {
  const { world, posts } = await atNoon();
  const ask = () => world.say(manager, "pots settings", { ...ON, season: "weekly" });
  await world.press(manager, await ask(), "Cancel");
  await world.settle();
  expect(posts()).toEqual([]);
  await world.press(manager, await ask(), /^Confirm/);
  await world.settle();
  expect(posts().flatMap(labels)).toContain("Play today’s deal");
});
