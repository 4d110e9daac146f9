import { expect, test } from "vitest";
import { TOKEN_LIFE_MS } from "../../demo/stand-in/exchange.ts";
import { newMatch } from "../../src/core/match/match.ts";
import { seeded } from "../../src/core/random.ts";
import {
  IDLE_MS,
  idleDeadline,
  isBetweenMatches,
  join,
  openTable,
  rematch,
  startWithComputers,
  touch,
  UNTOUCHED_MS,
} from "../../src/core/table.ts";
import { onBothDatabases, scratchSqlite, startWorldOn, worldOn } from "../support/databases.ts";
import { position, rulesOf, tiles } from "../support/matches.ts";
import { expectRefusal, fields, labels, textOf } from "../support/messages.ts";
import { CHANNEL, four, moderator, one, three, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { movesOf, pings, pressMove, publicTables, seatedAt, tableAndHand, tableShowing } from "../support/tables.ts";
import { startWorld } from "../support/world.ts";

/** Each move in turn is forced: 1-2, 2-3, 3-4, 4-5, and then the first player goes out with 5-6. */
const ladder = (more) =>
  position(rulesOf("block"), ["1-2 3-4 5-6", "2-3 4-5 0-6"], "", { mustLead: tiles("1-2")[0], ...more });
const keys = async (world) =>
  (await world.db.sql("SELECT key FROM keyv WHERE key LIKE 'table:%' OR key LIKE 'seat:%'")).map(({ key }) => key);
const handOf = async (world, who) => world.press(who, await tableShowing(world, () => true), "My hand");

onBothDatabases("the table tests", (scratch) => {
  test("a whole match outlives kills, even while the computer thinks, and offers a rematch", async () => {
    const world = await startWorldOn(scratch);
    let { hand } = await tableAndHand(world, one, "domino-table open", { game: "fives", computers: 1, level: "hard" });
    // A kill before the message's id is stored would rightly bring a second message.
    await until(async () => (await world.db.sql(`SELECT 1 FROM keyv WHERE value LIKE '%"messageId":"%'`)).length);
    for (let turn = 0; movesOf(hand).length > 0; turn++) {
      if (turn % 4 !== 1 || turn > 12) {
        hand = await pressMove(world, one, hand);
        continue;
      }
      const shownBefore = fields(hand).Hand;
      await world.restart("SIGKILL");
      hand = await handOf(world, one);
      expect(fields(hand).Hand).toBe(shownBefore);
      // The first thought after a start takes a while, as its thread must start too.
      world.click(one, hand, movesOf(hand)[0].label);
      await new Promise((resolve) => setTimeout(resolve, 5 * turn));
      await world.restart("SIGKILL");
      hand = await handOf(world, one);
    }
    const finished = await tableShowing(world, ({ Winner }) => Winner);
    expect(Math.max(...fields(finished).Scores.match(/\d+(?=\*\*)/g))).toBeGreaterThanOrEqual(150);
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
    expect(await keys(world)).toHaveLength(3);
  });
});

test("impossible settings are refused with the reason, and a player sits at one table", async () => {
  const world = await startWorld();
  const open = (who, values) => world.say(who, "domino-table open", values);
  expectRefusal(await open(one, { partners: true, seats: 3 }), /four seats/);
  expectRefusal(await open(one, { computers: 2 }), /no seat for you/);
  expectRefusal(await world.say(one, "domino-table show"), /not at a table/);

  const [first, second] = [await open(one, { partners: true }), await open(two, { seats: 3 })];
  expect(publicTables(world)).toHaveLength(2);
  expectRefusal(await open(one), /already sit/);
  expectRefusal(await world.press(one, second, "Join"), /already sit/);
  const both = await Promise.all([first, second].map((lobby) => world.press(three, lobby, "Join")));
  expectRefusal(both[1], /already sit/);
  expectRefusal(await world.press(three, first, "Start with computers"), /opener/);
  expect(fields(await world.press(one, first, "Start with computers")).Scores).toMatch(
    /Player 1 and Computer 3.*\nPlayer 3 and Computer 4/s,
  );
  expect(textOf(await world.say(four, "domino-table rules", { game: "fives" }))).toMatch(/spinner.*First to 150/s);
});

test("each turn pings its player once, in place of the last ping, and open hands keep up", async () => {
  const world = await startWorld(...seatedAt(ladder({ scores: [99, 0] }), [one, two]));
  const hands = new Map([
    [one, await handOf(world, one)],
    [two, await handOf(world, two)],
  ]);
  for (const who of [one, two, one, two, one]) {
    const ping = await until(() => pings(world).length === 1 && pings(world)[0].pings[0] === who.id && pings(world)[0]);
    expect([ping.pings, labels(ping)]).toEqual([[who.id], ["My hand"]]);
    // Each player's one hand message has already changed under them.
    const hand = world.discord.messages.get(hands.get(who).id);
    expect(hand.onlyFor).toBe(who.id);
    hands.set(who, await pressMove(world, who, hand));
  }
  const finished = await tableShowing(world, ({ Winner }) => Winner?.startsWith("Player 1"));
  await until(() => pings(world).length === 0);
  expect(world.calls.filter(({ body }) => body?.allowed_mentions?.users)).toHaveLength(5);
  expect(world.discord.messages.all().filter((message) => !message.onlyFor && fields(message).Hand)).toEqual([]);

  expectRefusal(await world.press(three, finished, "Rematch"), /no seat/);
  expect(textOf(await world.press(one, finished, "Rematch"))).toContain("Waiting for 1 more player");
  expect(textOf(await world.press(two, finished, "Rematch"))).toContain("hand 1");
  await until(() => publicTables(world).length === 2);
  expect(fields(world.discord.messages.get(finished.id)).Winner).toBe("Player 1");
});

test("a doubled, stale or out-of-turn click plays nothing and gets the current hand", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  const first = await handOf(world, one);
  expect([fields(first).Hand, labels(await handOf(world, two))]).toEqual(["`1 - 2`, `3 - 4`, `5 - 6`", ["Refresh"]]);
  const taps = await Promise.all([pressMove(world, one, first), pressMove(world, one, first)]);
  expect(taps.map((tap) => [fields(tap).Hand, textOf(tap).includes("played nothing")])).toEqual([
    ["`3 - 4`, `5 - 6`", false],
    ["`3 - 4`, `5 - 6`", true],
  ]);

  const theirs = await handOf(world, two);
  expect(fields(theirs)["Open ends"]).toBe("**1** (A) · **2** (B)");
  const outOfTurn = await pressMove(world, one, { ...theirs, id: first.id, onlyFor: one.id });
  expect(textOf(outOfTurn)).toMatch(/Waiting for Player 2.*played nothing/s);
  expectRefusal(await handOf(world, three), /no seat/);
});

test("a table outlives its token, its message, and a channel where the bot may only answer", async () => {
  const world = await startWorld();
  const { discord } = world;
  let { table, hand } = await tableAndHand(world, one, "domino-table open", { computers: 1, game: "block" });
  const move = async () => {
    hand = await pressMove(world, one, hand);
    return tableShowing(world, (shown) => shown["Last moves"] === fields(hand)["Last moves"]);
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
  const away = { ...one, channelId: "300000000000000002" };
  const { table, hand } = await tableAndHand(world, away, "domino-table show");
  expect(textOf(table)).toContain(`<#${CHANNEL}>`);
  await pressMove(world, away, hand);
  expect((await until(() => pings(world).find((ping) => ping.pings[0] === two.id))).channelId).toBe(CHANNEL);
});

test("show takes a shared table along when its own channel is out of reach", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  await until(() => pings(world).length === 1);
  world.discord.botPermissions.set(CHANNEL, 0n);
  const away = { ...one, channelId: "300000000000000002" };
  await pressMove(world, away, (await tableAndHand(world, away, "domino-table show")).hand);
  expect((await until(() => pings(world).find((ping) => ping.pings[0] === two.id))).channelId).toBe(away.channelId);
});

test("a ping that could not be sent goes out with the next token", async () => {
  const world = await worldOn(scratchSqlite, ...seatedAt(ladder(), [one, two]));
  world.discord.botPermissions.set(CHANNEL, 0n);
  await world.start();
  await until(async () => (await world.db.sql(`SELECT 1 FROM keyv WHERE value LIKE '%"revision":1}%'`)).length);
  expect(pings(world)).toEqual([]);
  await tableAndHand(world, two, "domino-table show");
  expect((await until(() => pings(world)[0])).pings).toEqual([one.id]);
});

test("a rematch keeps partners together and deals nobody in unasked", () => {
  const moment = { now: 0, random: seeded(1) };
  const [[, { table }]] = seatedAt({ ...newMatch(rulesOf("block", 4, true), seeded(1)), winner: 0 }, [
    one,
    two,
    three,
    four,
  ]);
  const ids = ({ seats }) => seats.map((seat) => seat?.id ?? seat);
  const halfReady = [four, two].reduce((now, who) => rematch(now, who, moment), table);
  expect([halfReady.match, isBetweenMatches(halfReady, one.id), isBetweenMatches(halfReady, two.id)]).toEqual([
    null,
    true,
    false,
  ]);
  expect(ids([three, one].reduce((now, who) => rematch(now, who, moment), halfReady))).toEqual(ids(table));
  expect(() => startWithComputers(halfReady, two.id, moment)).toThrow();
  expect(ids(startWithComputers(halfReady, four.id, moment))).toEqual(["computer", two.id, "computer", four.id]);
  expect(ids(join(openTable(one, table.rules, 2, "easy", moment), two, moment))).toEqual([
    one.id,
    "computer",
    two.id,
    "computer",
  ]);
});

test("the computer moves for an idle player only when another person is waiting", async () => {
  const idle = { turnBeganAt: Date.now() - IDLE_MS };
  const world = await startWorld(
    ...seatedAt(ladder(), [one, two], idle),
    ...seatedAt(ladder(), [three, "computer"], idle, "t0"),
  );
  const shared = await until(() => publicTables(world).find((table) => fields(table).Turn === "Player 2"));
  expect(textOf(shared)).toMatch(/computer moved for Player 1.*Player 1 plays `1 - 2`/s);
  expect(fields((await tableAndHand(world, three, "domino-table show")).hand).Hand).toContain("1 - 2");
});

test("the idle clock is two minutes, and stops once everyone else is away too", () => {
  const [[, { table }]] = seatedAt(ladder(), [one, two], { turnBeganAt: 1000 });
  const withOtherMissing = (missedTurns) =>
    idleDeadline({ ...table, seats: table.seats.with(1, { ...table.seats[1], missedTurns }) });
  expect([0, 1, 2].map(withOtherMissing)).toEqual([121_000, 121_000, null]);
  const deserted = { ...table, seats: table.seats.with(1, { ...table.seats[1], missedTurns: 2 }) };
  expect([idleDeadline(touch(deserted, two, 500_000)), idleDeadline(touch(table, one, 100_000))]).toEqual([
    620_000, 121_000,
  ]);
});

test("leaving or forgetting gives a seat to the computer, and the last to go closes the table", async () => {
  const world = await startWorldOn(scratchSqlite, ...seatedAt(ladder(), [one, two]));
  await until(() => pings(world).length === 1);
  await world.forget(one);
  const table = await tableShowing(world, ({ Turn }) => Turn === "Player 2");
  expect(fields(table)["Last moves"]).toBe("Computer plays `1 - 2`");
  await until(() => pings(world).length === 0);
  expect(JSON.stringify(await world.db.sql("SELECT * FROM keyv"))).not.toMatch(new RegExp(`${one.id}|${one.name}`));

  expect(textOf(await world.say(two, "domino-table leave"))).toContain("closed");
  await until(async () => (await keys(world)).length === 0 && publicTables(world).length === 0);
  expectRefusal(await world.press(two, table, "My hand"), /has closed/);
});

test("a moderator, a day untouched or a damaged record closes a table and deletes its data", async () => {
  const stale = seatedAt(ladder(), [three, "computer"], { touchedAt: Date.now() - UNTOUCHED_MS }, "t2");
  const world = await worldOn(
    scratchSqlite,
    ...seatedAt(ladder(), [one, two]),
    ...stale,
    ...seatedAt(ladder(), [four, "computer"], {}, "t3"),
  );
  await world.db.sql("UPDATE keyv SET value = '{' WHERE key LIKE 'table:%t3'");
  await world.start();
  const table = await tableShowing(world, () => true);
  expectRefusal(await world.press(one, table, /^Close/), /for moderators.*domino-table leave/);
  await world.press(moderator, table, /^Close/);
  await until(async () => (await keys(world)).length === 0 && pings(world).length === 0);
  const own = await world.say(four, "domino-table open");
  expectRefusal(await world.press(one, own, /^Close/), /for moderators/);
  expect(textOf(await world.press(four, own, /^Close/))).toContain("(Player 4) closed it");
});

test("a finished match keeps its result and holds nobody, and a backup holds no table", async () => {
  const world = await startWorldOn(
    scratchSqlite,
    ...seatedAt(position(rulesOf("block"), ["1-2", "6-6"], "", { scores: [99, 0] }), [one, two]),
  );
  await pressMove(world, one, await handOf(world, one));
  const { id } = await tableShowing(world, ({ Winner }) => Winner);
  const backup = world.run(["backup", "pots.jsonl"]);
  await backup.exited;
  expect(backup.output).toContain("Records: 0");
  for (const who of [one, two]) expect(textOf(await world.say(who, "domino-table open"))).toContain("Waiting");
  await until(() => labels(world.discord.messages.get(id)).length === 0);
  expect(fields(world.discord.messages.get(id)).Winner).toBe("Player 1");
});
