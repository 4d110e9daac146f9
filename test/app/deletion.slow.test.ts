import { expect, test } from "vitest";
import { APPLICATION_ID } from "../../demo/stand-in/model.ts";
import { presenceRecords } from "../../src/features/servers/records.ts";
import { shardOf } from "../../src/platform/store/shards.ts";
import { hostClock } from "../support/clock.ts";
import { onBothDatabases, realWorldOn, scratchSqlite, startWorldOn } from "../support/databases.ts";
import { potOf, textOf } from "../support/messages.ts";
import { GUILD, moderator, one, playing, resting, SECRET, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { ladder, seatedAt, tableShowing } from "../support/tables.ts";
import { createWorld, expectStop } from "../support/world.ts";

const DAY = 86_400_000;
const OTHER = `${GUILD}1`;
const everything = async (world) => JSON.stringify(await world.db.sql("SELECT key, value FROM keyv"));
const logged = (world, words) => until(() => words.test(world.bot.output));
const presence = async (world) =>
  (await world.db.sql(`SELECT value FROM keyv WHERE key = 'presence:${GUILD}'`)).map(
    ({ value }) => JSON.parse(value).value,
  )[0];

async function forget(world, args, answer) {
  const run = world.run(["forget", ...args]);
  run.child.stdin.end(answer);
  return [await run.exited, run.output];
}

onBothDatabases("the deletion tests", (scratch) => {
  /** A stopped bot, whose first player has left every kind of trace in one server, and only a log entry in another. */
  async function playedIn() {
    const world = await startWorldOn(
      scratch,
      [one, playing(900, one.name)],
      [two, resting(7)],
      ...seatedAt(ladder(), [one, two]),
    );
    const [there, theirModerator] = [one, moderator].map((who) => ({ ...who, guildId: OTHER }));
    await world.say(one, "dice quit");
    await world.say(moderator, "pots set", { player: one, amount: "5" });
    await world.say(theirModerator, "pots set", { player: there, amount: "5" });
    await world.say(theirModerator, "pots undo");
    await expectStop(world.run(["forget", "user", one.id, "--yes"]), /in use/);
    await world.bot.stop();
    return world;
  }

  test("pips forget user asks, deletes a person from every server, and can be run again", async () => {
    const world = await playedIn();
    const before = await everything(world);
    for (const answer of ["no\n", ""])
      expect(await forget(world, ["user", one.id], answer)).toEqual([
        1,
        expect.stringMatching(`${GUILD}, ${OTHER}[^]*Nothing was deleted`),
      ]);
    expect(await everything(world)).toBe(before);

    expect(await forget(world, ["User", `<@${one.id}>`], " Yes\r\n")).toEqual([0, expect.stringContaining("Deleted")]);
    expect(await everything(world)).not.toMatch(new RegExp(`${one.id}|${one.name}|${SECRET}`));
    expect(await forget(world, ["user", one.id, "--yes"])).toEqual([0, expect.stringContaining("nothing to delete")]);
    await world.start();
    expect(potOf(await world.say(two, "dice start"))).toBe(7);
    await tableShowing(world, ({ Winner }) => Winner?.includes("Player 2"));
  });

  test("pips forget user takes a moderator out of the log, and their entries are not the clock's", async () => {
    const world = await playedIn();
    expect(await forget(world, ["user", moderator.id, "--yes"])).toEqual([
      0,
      expect.stringContaining(`${GUILD}, ${OTHER}`),
    ]);
    expect(await everything(world)).not.toMatch(new RegExp(`${moderator.id}|"${moderator.name}\\W`));
    await world.start();
    expect(textOf(await world.say(moderator, "pots log"))).toContain("By a former moderator");
  });

  test("pips forget server deletes every record of one server, and none of another", async () => {
    const world = await playedIn();
    expect(await forget(world, ["server", GUILD, "--yes"])).toEqual([
      0,
      expect.stringMatching(/1 server, 1 log.*2 player.*1 table/),
    ]);
    const keys = (
      await world.db.sql("SELECT key FROM keyv WHERE key LIKE '%:%' AND key NOT LIKE 'uptime:%' ORDER BY key")
    ).map(({ key }) => key);
    expect(keys).toEqual([`log:${OTHER}`, `server:${OTHER}`]);
  });
});

test.each([
  [["user"], /takes "user" or "server"/],
  [["pot", one.id], /takes "user" or "server"/],
  [["user", "alice"], /not a Discord id/],
  [["user", one.id], /no database at/],
])("pips forget %j is refused with the cause", async (args, words) => {
  await expectStop((await createWorld()).run(["forget", ...args]), words);
});

/** A running bot that was seen in the first player's server. */
async function joined() {
  const world = await realWorldOn(scratchSqlite, [one, resting(900)]);
  world.discord.gateway.createGuild({ id: GUILD });
  await world.start();
  await until(() => presence(world));
  /** Starts it again after this many days. */
  const restartAfter = async (days, settings) => {
    await world.bot.stop();
    world.discord.clockAheadMs += days * DAY;
    await world.start(settings);
  };
  return Object.assign(world, { restartAfter });
}

async function departed() {
  const world = await joined();
  world.discord.gateway.deleteGuild(GUILD);
  await logged(world, /removed Pips.*deleted in 90 days/);
  return world;
}

/** Servers are reviewed in order, so once a later one that is long gone has been deleted, the first has been passed over. */
async function expectKept(world, days, settings) {
  const witness = String(BigInt(GUILD) + 2n ** 22n);
  await world.bot.stop();
  await world.seed([presenceRecords.at(witness), { applicationId: APPLICATION_ID, leftAt: 1 }]);
  await world.restartAfter(days, settings);
  // A command shows the time, and one from this server would restart its count.
  await world.say({ ...one, guildId: OTHER }, "domino-table rules");
  await logged(world, new RegExp(`${witness}.*Deleted the data`));
  expect(await everything(world)).toContain(one.id);
}

test("a server that removed the bot is deleted after 90 days on Discord's clock, and not before", async () => {
  const world = await departed();
  await expectKept(world, 89.9);
  await world.restartAfter(0.2);
  await logged(world, /Deleted the data of a server/);
  expect(await everything(world)).not.toContain(GUILD);
});

test("a removal while Pips was down is noticed at the next start, and counted from then", async () => {
  const world = await joined();
  await world.bot.stop();
  world.discord.gateway.deleteGuild(GUILD);
  await expectKept(world, 200);
  await world.restartAfter(31, { FORGET_SERVERS_AFTER: "30 days" });
  await logged(world, /Deleted the data of a server/);
});

test("an invitation back calls a deletion off", async () => {
  const world = await departed();
  world.discord.gateway.createGuild({ id: GUILD });
  await logged(world, /is back, and its data is kept/);
  await expectKept(world, 100);
  await expectKept(world, 100);
});

test("no server is deleted by an outage, a jump of the clock, another application, another shard or a setting of 0", async () => {
  const inOutage = await joined();
  inOutage.discord.gateway.deleteGuild(GUILD, { unavailable: true });
  // This write queues behind any that the outage caused.
  await inOutage.say({ ...one, guildId: OTHER }, "dice start");
  expect((await presence(inOutage)).leftAt).toBeNull();
  await expectKept(inOutage, 100);
  expect((await presence(inOutage)).leftAt).toBeNull();

  const world = await departed();
  await expectKept(world, 0, hostClock(400 * DAY).env);
  await expectKept(world, 100, { SHARD_COUNT: "2", SHARD_IDS: String(1 - shardOf(GUILD, 2)) });
  await world.restartAfter(0, { FORGET_SERVERS_AFTER: "0" });
  await world.say({ ...one, guildId: OTHER }, "dice start");
  await world.bot.stop();
  for (const leftAt of [null, 1]) {
    await world.db.sql(
      `UPDATE keyv SET value = '${JSON.stringify({ value: { applicationId: "5", leftAt } })}' WHERE key = 'presence:${GUILD}'`,
    );
    await expectKept(world, 100);
    expect(await presence(world)).toEqual({ applicationId: "5", leftAt });
  }
});
