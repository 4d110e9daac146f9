import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { TOKEN_LIFE_MS } from "../../../demo/stand-in/exchange.ts";
import { BOT_PERMISSIONS } from "../../../demo/stand-in/model.ts";
import { RateLimiter } from "../../../demo/stand-in/rate-limits.ts";
import { tableSlot } from "../../../src/features/dominoes/records/tables.ts";
import { DAY_MS } from "../../../src/platform/basics/time.ts";
import { realWorldOn, scratchSqlite, worldOn } from "../../support/databases.ts";
import { expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { away, CHANNEL, GUILD, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { slowTest } from "../../support/slow.ts";
import {
  handOf,
  ladder,
  movesOf,
  neverDown,
  pingFor,
  pings,
  pressMove,
  seatedAt,
  tableAndHand,
  tableShowing,
  unhurried,
} from "../../support/tables.ts";
import { startRealWorld, startWorld } from "../../support/world.ts";
import { tableLevelWith } from "./helpers.ts";

test("players who move at once from their open hands are not pinged, and the hands keep up", async () => {
  const world = await startWorld(...seatedAt(ladder({ scores: [99, 0] }), [one, two]));
  // Nobody has a hand yet.
  const ping = await pingFor(world, one);
  expect([ping.pings, labels(ping)]).toEqual([[one.id], ["My hand"]]);
  const hands = new Map([
    [one, await handOf(world, one)],
    [two, await handOf(world, two)],
  ]);
  for (const who of [one, two, one, two, one]) {
    // Each player's one hand message has already changed under them.
    const hand = await until(() => {
      const now = world.discord.messages.get(hands.get(who).id);
      return movesOf(now).length > 0 && now;
    });
    expect(hand.onlyFor).toBe(who.id);
    hands.set(who, await pressMove(world, who, hand));
  }
  const finished = await tableShowing(world, ({ Winner }) => Winner?.startsWith("Player 1"));
  await until(() => pings(world).length === 0);
  expect(world.calls.filter(({ body }) => body?.allowed_mentions?.users)).toHaveLength(1);
  expect(world.discord.messages.all().filter((message) => !message.onlyFor && fields(message).Hand)).toEqual([]);

  expectRefusal(await world.press(three, finished, "Rematch"), /no seat/);
  expect(textOf(await world.press(one, finished, "Rematch"))).toContain("Waiting for 1 more player");
  expect(textOf(await world.press(two, finished, "Rematch"))).toContain("hand 1");
  await tableShowing(world, ({ Turn }) => Turn);
  expect(fields(world.discord.messages.get(finished.id)).Winner).toBe("Player 1");
});

test("a table outlives its token, its message, and a channel where the bot may only answer", async () => {
  const world = await startWorld();
  const { discord } = world;
  let { table, hand } = await tableAndHand(world, one, "domino-table open", { computers: 1, game: "block" });
  const move = async () => {
    hand = await pressMove(world, one, hand);
    if (labels(hand).includes("Next hand")) hand = await world.press(one, hand, "Next hand", unhurried(world));
    return tableLevelWith(world, hand);
  };
  const expireTokens = () => {
    for (const exchange of discord.exchanges.values()) exchange.sentAt -= TOKEN_LIFE_MS;
  };
  await move();
  expireTokens();
  expect((await move()).id).toBe(table.id);

  discord.messages.delete(table.id);
  table = await move();
  discord.botPermissions.set(CHANNEL, 0n);
  discord.messages.delete(table.id);
  expireTokens();
  table = await move();
  expect([(await move()).id, table.attachments]).toEqual([table.id, []]);

  const shown = await tableAndHand(world, one, "domino-table show");
  expect(fields(shown.hand).Hand).toBe(fields(hand).Hand);
  expect((await tableShowing(world, () => true)).id).toBe(shown.table.id);
});

test("show from another channel does not carry a shared table off", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  const { table, hand } = await tableAndHand(world, away, "domino-table show");
  expect(textOf(table)).toContain(`<#${CHANNEL}>`);
  await pressMove(world, away, hand);
  expect((await pingFor(world, two)).channelId).toBe(CHANNEL);
});

test("show takes a shared table along when its own channel is out of reach", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  await until(() => pings(world).length === 1);
  world.discord.botPermissions.set(CHANNEL, 0n);
  await pressMove(world, away, (await tableAndHand(world, away, "domino-table show")).hand);
  expect((await pingFor(world, two)).channelId).toBe(away.channelId);
});

test("a ping that could not be sent goes out with the next token", async () => {
  const world = await worldOn(scratchSqlite, ...seatedAt(ladder(), [one, two]));
  world.discord.botPermissions.set(CHANNEL, 0n);
  await world.start();
  await world.settle();
  expect(pings(world)).toEqual([]);
  await tableAndHand(world, two, "domino-table show");
  expect((await until(() => pings(world)[0])).pings).toEqual([one.id]);
});

test("a hand in another channel is kept within that channel's permissions", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  world.discord.botPermissions.set(away.channelId, 0n);
  const { hand } = await tableAndHand(world, away, "domino-table show");
  await pressMove(world, away, hand);
  const ping = await pingFor(world, two);
  await pressMove(world, two, await world.press(two, ping, "My hand"));
  await until(() => movesOf(world.discord.messages.get(hand.id)).length);
  const { attachments, content } = world.discord.messages.get(hand.id);
  expect([attachments, content]).toEqual([[], expect.stringContaining("**Hand:**")]);
});

test.each([
  ["Send Messages in Threads", Can.SendMessages, "channels"],
  ["only Send Messages", Can.SendMessagesInThreads, "webhooks"],
])("in a thread where Pips has %s, it pings by the way that is open", async (_, lacking, way) => {
  const world = await startWorld();
  world.discord.threads.add(CHANNEL);
  world.discord.botPermissions.set(CHANNEL, BOT_PERMISSIONS & ~lacking);
  const posts = [];
  world.discord.rest.on("call", ({ body, path }) => body?.allowed_mentions?.users && posts.push(path.split("/")[1]));
  const joined = world.click(two, await world.say(one, "domino-table open"), "Join");
  const hand = await until(() => joined.shown.find(({ onlyFor }) => onlyFor));
  while (pings(world).length === 0 && movesOf(world.discord.messages.get(hand.id)).length > 0) {
    await pressMove(world, two, world.discord.messages.get(hand.id));
  }
  await pingFor(world, one);
  expect(posts).toEqual([way]);
});

slowTest.each(["SIGTERM", "SIGKILL"])(
  "tables that expire just before a %s are closed by the next start",
  async (signal) => {
    const world = await realWorldOn(scratchSqlite);
    const seeds = Array.from({ length: 120 }, (_, index) => {
      const [table] = seatedAt(ladder(), [one, "computer"], { touchedAt: Date.now() - 2 * DAY_MS }, `t${index}`);
      const channelId = String(BigInt(CHANNEL) + BigInt(index));
      const { id } = world.discord.messages.create({ channelId, userId: null }, { embeds: [{ title: "Open" }] }, []);
      Object.assign(table[1].display, { channelId, messageId: id, revision: 1 });
      // Work that is owed at a start is paced, and most slowly within one server.
      return [tableSlot({ guildId: String(BigInt(GUILD) + BigInt(index)), tableId: `t${index}` }), table[1]];
    });
    await world.seed(...seeds, neverDown());
    const stored = () => world.db.sql("SELECT * FROM keyv WHERE key LIKE 'table:%'");
    world.discord.rest.faults.push({ match: /^PATCH \/channels/, status: 429, retryAfterSeconds: 60, times: 999 });
    await world.start();
    await until(
      async () => (await stored()).filter(({ value }) => value.includes('"isClosed":true')).length === seeds.length,
    );
    await world.bot.stop(signal);

    // The next process cannot know what the last one sent within the same second.
    world.discord.rest.limiter = new RateLimiter();
    world.discord.rest.faults.length = 0;
    await world.start();
    await until(async () => (await stored()).length === 0, 60_000);
    const titles = world.discord.messages.all().map(({ embeds }) => embeds[0].title);
    expect(titles).toEqual(seeds.map(() => expect.stringContaining("closed")));
  },
);

slowTest("a table that moved as a ban began catches up when it ends, and its player is pinged", async () => {
  const world = await startRealWorld(...seatedAt(ladder(), [one, two]));
  const [hand, theirs] = [await handOf(world, one), await handOf(world, two)];
  world.discord.rest.faults.push({ match: /./, status: 429, retryAfterSeconds: 4, times: 999 });
  world.click(one, hand, movesOf(hand)[0].label);
  await until(() => world.bot.output.includes("Nothing is played"));
  world.discord.rest.faults.length = 0;
  await tableShowing(world, ({ Turn }) => Turn === "Player 2");
  await until(() => movesOf(world.discord.messages.get(theirs.id)).length > 0);
  await pingFor(world, two);
  // Only the calls that were made before the ban was known have failed.
  expect(world.bot.output.split("A job failed").length).toBeLessThanOrEqual(6);
});
