import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { idleDeadline, touch, withClockStarted } from "../../../src/features/dominoes/rules/table/turns.ts";
import { DAY_MS } from "../../../src/platform/basics/time.ts";
import { onBothDatabases, realWorldOn, scratchSqlite, startWorldOn, worldOn } from "../../support/databases.ts";
import { altOf, expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { four, moderator, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { slowTest } from "../../support/slow.ts";
import {
  handOf,
  ladder,
  leaveMatch,
  movesOf,
  neverDown,
  pings,
  pressMove,
  publicTables,
  seatedAt,
  tableAndHand,
  tableKeys,
  tableShowing,
  unhurried,
} from "../../support/tables.ts";
import { BREAKABLE, breakThread } from "../../support/threads.ts";
import { startWorld } from "../../support/world.ts";
import { ladderOfThree } from "./helpers.ts";

onBothDatabases("the table tests", (scratch) => {
  slowTest("a whole match outlives kills, even while the computer thinks, and offers a rematch", async () => {
    const world = await realWorldOn(scratch);
    await world.start(BREAKABLE);
    let { table, hand } = await tableAndHand(world, one, "domino-table open", {
      game: "fives",
      computers: 1,
      level: "hard",
      target: 80,
    });
    // A kill before the message's id is stored would rightly bring a second message.
    await until(async () => (await world.db.sql(`SELECT 1 FROM keyv WHERE value LIKE '%"messageId":"%'`)).length);
    let kills = 0;
    for (let turn = 0; !labels(hand).includes("Rematch"); turn++) {
      if (labels(hand).includes("Next hand")) {
        hand = await world.press(one, hand, "Next hand", unhurried(world));
        continue;
      }
      if (turn % 2 === 0 || kills === 3) {
        hand = await pressMove(world, one, hand);
        continue;
      }
      const thought = breakThread(world, "computer-hangs");
      const click = world.click(one, hand, movesOf(hand)[0].label, unhurried(world));
      // With one move or none, the computer does not think.
      await until(() => thought.hasStruck() || click.shown.length > 0);
      if (thought.hasStruck()) await world.bot.stop("SIGKILL");
      thought.mend();
      if (!thought.hasStruck()) {
        [hand] = click.shown;
        continue;
      }
      kills += 1;
      expect(click.shown).toEqual([]);
      await world.start(BREAKABLE);
      const shownBefore = [fields(hand), altOf(hand)];
      hand = await world.press(one, table, "My hand");
      expect([fields(hand), altOf(hand)]).toEqual(shownBefore);
    }
    expect(kills).toBeGreaterThan(0);
    const finished = await tableShowing(world, ({ Winner }) => Winner);
    expect(Math.max(...fields(finished).Scores.match(/\d+(?=\*\*)/g))).toBeGreaterThanOrEqual(80);
    expect(pings(world)).toEqual([]);
    expect(await world.db.sql("SELECT key FROM keyv WHERE key LIKE 'player:%'")).toEqual([]);
    expect(textOf(await world.press(one, finished, "Rematch"))).toContain("hand 1");
  });

  test("of two people racing for the last seat, one gets it", async () => {
    const world = await startWorldOn(scratch);
    const lobby = await world.say(one, "domino-table open");
    const answers = await Promise.all([two, three, four].map((who) => world.press(who, lobby, "Join")));
    expect(answers.filter(({ onlyFor }) => !onlyFor)).toHaveLength(1);
    for (const refusal of answers.filter(({ onlyFor }) => onlyFor)) expectRefusal(refusal, /full/);
    expect(await tableKeys(world)).toHaveLength(3);
  });
});

test("impossible settings are refused with the reason, and a player sits at one table", async () => {
  const world = await startWorld();
  const open = (who, values) => world.say(who, "domino-table open", values);
  expectRefusal(await open(one, { partners: true, seats: 3 }), /four seats/);
  expectRefusal(await open(one, { computers: 2, seats: 2 }), /no seat for you/);
  expectRefusal(await world.say(one, "domino-table show"), /not at a table/);

  const [first, second] = [await open(one, { partners: true }), await open(two, { seats: 3 })];
  expect(publicTables(world)).toHaveLength(2);
  expectRefusal(await open(one), /already sit/);
  const both = await Promise.all([world.press(three, first, "Join side 2"), world.press(three, second, "Join")]);
  expectRefusal(await world.press(one, second, "Join"), /already sit/);
  expectRefusal(both[1], /already sit/);
  expectRefusal(await world.press(three, first, "Start with computers"), /opener/);
  expect(fields(await world.press(one, first, "Start with computers")).Scores).toMatch(
    /Player 1 and Cog.*\nPlayer 3 and Byte/s,
  );
  expect(textOf(await world.say(four, "domino-table rules", { game: "fives" }))).toMatch(/spinner.*First to 150/s);
});

test("a doubled, stale or out-of-turn click plays nothing and gets the current hand", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  const first = await handOf(world, one);
  expect([fields(first).Hand, labels(await handOf(world, two))]).toEqual(["1 - 2, 3 - 4, 5 - 6", ["Refresh", "Rules"]]);
  const taps = await Promise.all([pressMove(world, one, first), pressMove(world, one, first)]);
  expect(taps.map((tap) => [fields(tap).Hand, textOf(tap).includes("played nothing")])).toEqual([
    ["3 - 4, 5 - 6", false],
    ["3 - 4, 5 - 6", true],
  ]);

  const theirs = await handOf(world, two);
  expect(altOf(theirs)).toContain("1 (A), 2 (B)");
  const outOfTurn = await pressMove(world, one, { ...theirs, id: first.id, onlyFor: one.id });
  expect(textOf(outOfTurn)).toMatch(/Waiting for Player 2.*played nothing/s);
  expectRefusal(await handOf(world, three), /no seat/);
});

test("the idle clock is two minutes, and stops once everyone else is away too", () => {
  const [[, { table }]] = seatedAt(ladder(), [one, two], { turnBeganAt: 1000 });
  const withOtherMissing = (missedTurns) =>
    idleDeadline({ ...table, seats: table.seats.with(1, { ...table.seats[1], missedTurns }) });
  expect([0, 1, 2].map(withOtherMissing)).toEqual([121_000, 121_000, null]);
  const deserted = { ...table, seats: table.seats.with(1, { ...table.seats[1], missedTurns: 2 }) };
  expect([
    idleDeadline(withClockStarted(touch(deserted, two, 490_000), 500_000)),
    idleDeadline(touch(table, one, 100_000)),
  ]).toEqual([620_000, 121_000]);
});

test("leaving or forgetting gives a seat to the computer, and the last to go closes the table", async () => {
  const world = await startWorldOn(scratchSqlite, ...seatedAt(ladderOfThree(), [one, two, "computer"]));
  await until(() => pings(world).length === 1);
  await world.forget(one);
  const table = await tableShowing(world, ({ Turn }) => Turn === "Player 2");
  expect(fields(table)["Last moves"]).toBe("`1 - 2` by Volt");
  await until(() => pings(world).length === 0);
  expect(JSON.stringify(await world.db.sql("SELECT * FROM keyv"))).not.toMatch(new RegExp(`${one.id}|${one.name}`));

  expect(textOf(await leaveMatch(world, two))).toContain("closed");
  await until(async () => (await tableKeys(world)).length === 0 && publicTables(world).length === 0);
  expectRefusal(await world.press(two, table, "My hand"), /has closed/);
});

test("a moderator, a day untouched or a damaged record closes a table and deletes its data", async () => {
  const stale = seatedAt(ladder(), [three, "computer"], { touchedAt: Date.now() - 2 * DAY_MS }, "t2");
  const world = await worldOn(
    scratchSqlite,
    ...seatedAt(ladder(), [one, two]),
    ...stale,
    neverDown(),
    ...seatedAt(ladder(), [four, "computer"], {}, "t3"),
  );
  await world.db.sql("UPDATE keyv SET value = '{' WHERE key LIKE 'table:%t3'");
  await world.start();
  await world.settle();
  const table = await tableShowing(world, () => true);
  expectRefusal(await world.press(one, table, /^Close/), /for moderators.*domino-table leave/);
  await world.press(moderator, await world.press(moderator, table, /^Close/), "Confirm");
  await until(async () => (await tableKeys(world)).length === 0 && pings(world).length === 0);
  const own = await world.say(four, "domino-table open");
  expectRefusal(await world.press(one, own, /^Close/), /for moderators/);
  expect(textOf(await world.press(four, own, /^Close/))).toContain("Player 4 closed it");
});

test("a frozen format-1 match goes on where it stood", async () => {
  const db = await scratchSqlite();
  copyFileSync("test/fixtures/format-1-table.sqlite", db.address.path);
  // Or it would close as untouched.
  await db.sql(
    `UPDATE keyv SET value = json_set(value, '$.value.table.touchedAt', ${Date.now()}) WHERE key LIKE 'table:%'`,
  );
  const world = await startWorldOn(() => db);
  const { table, hand } = await tableAndHand(world, one, "domino-table show");
  expect(fields(hand).Hand).toBe("2 - 2, 2 - 4, 2 - 5, 3 - 5, 5 - 5");
  expect(fields(table)).toMatchObject({
    Scores: "Player 1: **5** points, 5 tiles\nComputer: **30** points, 5 tiles",
    "Open ends": "**3** (A) · **2** (B) · **1** (C) · **1** (D)\nThey count 3 + 2 + 0 + 0 = 5",
  });
  expect(textOf(await pressMove(world, one, hand))).not.toContain("played nothing");
});
