import { join } from "node:path";
import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { BOT_PERMISSIONS } from "../../../demo/stand-in/model.ts";
import { seatRecords } from "../../../src/features/dominoes/records/tables.ts";
import { DAY_MS, HOUR_MS } from "../../../src/platform/basics/time.ts";
import { succeed } from "../../support/backups.ts";
import { onBothDatabases, worldOn } from "../../support/databases.ts";
import { position, rulesOf } from "../../support/matches.ts";
import { altOf, expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { CHANNEL, GUILD, member, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { IS_SLOW, slowTest } from "../../support/slow.ts";
import { pingFor, pings, pressMove, readsDuring, seatedAt, tableShowing, unhurried } from "../../support/tables.ts";
import { createRealWorld, createWorld, startWorld } from "../../support/world.ts";

const deadlineOf = (ping) => 1000 * Number(ping?.content.match(/<t:(\d+):R>/)?.[1]);
/** Both have a choice on their first turn. */
const slowTable = (people, tableId, more = {}) =>
  seatedAt(
    position(rulesOf("block"), ["1-2 2-6 1-6 3-6", "2-3 2-5 1-3 1-5 5-6"], "", { scores: [40, 25] }),
    people,
    { isSlow: true, ...more },
    tableId,
  );

test("a deadline stands across a restart, and then the computer moves and the next player is pinged", async () => {
  const world = await startWorld(...slowTable([one, two], "t1"));
  const ping = await pingFor(world, one);
  expect(ping.content).toContain("against Player 2");
  expect(Math.abs(deadlineOf(ping) - Date.now() - DAY_MS)).toBeLessThan(60_000);
  await tableShowing(world, () => true);
  await world.restart();
  expect(textOf(await world.say(one, "domino-table list"))).toContain(`<t:${deadlineOf(ping) / 1000}:R>`);
  expect(pings(world).map(deadlineOf)).toEqual([deadlineOf(ping)]);

  await world.travel(DAY_MS + HOUR_MS);
  const next = await pingFor(world, two);
  expect(pings(world)).toEqual([next]);
  expect(textOf(await world.press(one, next, "My hand"))).toContain("The computer moved for you");
});

test("slow tables cause no reads until their deadlines", async () => {
  const world = await startWorld(...slowTable([one, two], "t1"), ...slowTable([three, "computer"], "t2"));
  expect(await readsDuring(world, 23 * HOUR_MS)).toEqual([]);
  const tablesRead = (await readsDuring(world, 2 * HOUR_MS)).filter((key) => key.startsWith("table:"));
  expect(new Set(tablesRead)).toEqual(new Set([`table:${GUILD}:t1`]));
});

test("after a move, Next table opens the other table that waits, in a message of its own", async () => {
  const earlier = { turnBeganAt: Date.now() - HOUR_MS };
  const pointer = [seatRecords.at(GUILD, one.id), { tableIds: ["t1", "t2"] }];
  const [first, second] = [slowTable([one, two], "t1"), slowTable([one, three], "t2", earlier)];
  const world = await startWorld(first[0], second[0], pointer);
  const list = await world.say(one, "domino-table list");
  expect(fields(list)["Your tables"]).toMatch(/Player 3 · 40\/25 · your turn.*\n.*Player 2/);
  const moved = await pressMove(world, one, await world.press(one, list, "My hand"));
  const next = await world.press(one, moved, "Next table", unhurried(world));
  expect([next.id === moved.id, altOf(next).includes("Player 2")]).toEqual([false, true]);
  expect(labels(await pressMove(world, one, next))).toEqual(["Refresh", "Rules"]);

  expect(labels(await world.say(one, "domino-table leave"))).toEqual(["Leave", "Leave"]);
  expectRefusal(await world.say(one, "domino-table show", { table: "block" }), "just one");
  expect(fields(await world.say(one, "domino-table show", { table: " PLAYER  3 block" })).Scores).toContain("Player 3");
});

test("a slow table is refused where Pips may not post, with the permission that it needs", async () => {
  const world = await startWorld();
  world.discord.botPermissions.set(CHANNEL, BOT_PERMISSIONS & ~Can.SendMessages);
  expectRefusal(await world.say(one, "domino-table open", { pace: "slow" }), "give it **Send Messages** here");
});

slowTest("the list offers the lobbies of this channel and of those that the asker can see", async () => {
  const [open, hidden, unknown, role] = ["31", "32", "33", "41"];
  const world = await createRealWorld();
  const view = String(Can.ViewChannel);
  const overwrites = [
    { id: GUILD, type: 0, allow: "0", deny: view },
    { id: role, type: 0, allow: view, deny: "0" },
  ];
  world.discord.gateway.createGuild({
    id: GUILD,
    roles: [
      { id: GUILD, permissions: view },
      { id: role, permissions: "0" },
    ],
    channels: [
      { id: open, type: 0, permission_overwrites: [] },
      { id: hidden, type: 0, permission_overwrites: overwrites },
    ],
  });
  await world.start();
  for (const channelId of [CHANNEL, open, hidden, unknown])
    await world.say({ ...one, channelId }, "domino-table open", { pace: "slow" });
  const seenBy = async (who) =>
    textOf(await world.say(who, "domino-table list"))
      .match(/(?<=<#)\d+/g)
      .sort();
  expect([await seenBy(two), await seenBy(member(3, { roles: [role] }))]).toEqual([
    [CHANNEL, open],
    [CHANNEL, open, hidden],
  ]);
  expect(fields(await world.press(two, await world.say(two, "domino-table list"), "Join")).Hand).toBeDefined();
});

if (IS_SLOW)
  onBothDatabases("a restored slow match", (scratch) => {
    test("a slow match goes on after a restore, with its scores, a new deal and a word on that", async () => {
      const old = await createWorld();
      await old.seed(...slowTable([one, two], "t1"));
      const file = join(old.folder, "copy.jsonl");
      await succeed(old.run(["backup", file]));
      const world = await worldOn(scratch);
      await succeed(world.run(["restore", file]));
      await world.start();
      const table = await tableShowing(world, ({ Scores }) => Scores);
      expect(textOf(table)).toMatch(/hand 1 was dealt again.*Player 1: \*\*40\*\*.*Player 2: \*\*25\*\*/s);
      const [ping] = await until(() => pings(world).length > 0 && pings(world));
      const mover = ping.pings[0] === one.id ? one : two;
      const hand = await world.press(mover, await world.say(mover, "domino-table list"), "My hand");
      expect(textOf(await pressMove(world, mover, hand))).not.toContain("out of date");
    });
  });
