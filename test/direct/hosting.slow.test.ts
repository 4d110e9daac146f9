import { join } from "node:path";
import { expect, test } from "vitest";
import { APPLICATION_ID } from "../../demo/stand-in/model.ts";
import { presenceRecords } from "../../src/features/servers/records.ts";
import { DAY_MS } from "../../src/platform/basics/time.ts";
import { shardOf } from "../../src/platform/store/shards.ts";
import { succeed } from "../support/backups.ts";
import { onBothDatabases, onPostgres, realWorldOn, scratchSqlite, startRealWorldOn } from "../support/databases.ts";
import { ann, bob, latestWith } from "../support/direct.ts";
import { fields, potOf, textOf } from "../support/messages.ts";
import { GUILD, inDirect, member, one, resting, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { movesOf } from "../support/tables.ts";
import { createRealWorld } from "../support/world.ts";

const DELETED = "Deleted a direct message's data";
const rowsOf = (db, { guildId }) => db.sql(`SELECT key, value FROM keyv WHERE key LIKE '%:${guildId}%' ORDER BY key`);
const logged = (bot, words) => until(() => bot.output.includes(words));
const forget = (world, ...args) => succeed(world.run(["forget", ...args, "--yes"]));

/** Presses a button, and waits for the private message that comes of it. */
function privateAnswer(world, who, message, label) {
  const exchange = world.click(who, message, label);
  return until(() => exchange.shown.find(({ onlyFor }) => onlyFor));
}

/** The first bets, and the two begin a match. Gives the table's message. */
async function play(world, [opener, friend] = [ann, bob]) {
  await world.say(opener, "dice start");
  await world.say(opener, "dice bet", { amount: "7" });
  await world.press(friend, await world.say(opener, "domino-table open"), "Join");
  return until(() => latestWith(world, opener, "My hand"));
}

async function handsAt(world, table) {
  const hands = [];
  for (const who of [ann, bob]) hands.push({ who, hand: await privateAnswer(world, who, table, "My hand") });
  return hands;
}

/** Starts the stopped bot that many days later. A command from a server shows it the time. */
async function startAfter(world, days, settings, passerBy = member(99)) {
  world.discord.clockAheadMs += days * DAY_MS;
  const bot = await world.start(settings);
  await world.say(passerBy, "dice rules");
  return bot;
}

test("it prints the link for accounts beside the invite link", async () => {
  const { output } = await (await createRealWorld()).start();
  const [forAccounts, forServers] = output.split("\n").filter((line) => line.includes(`client_id=${APPLICATION_ID}`));
  expect(forAccounts).toMatch(/your account.*&scope=applications\.commands&integration_type=1"/);
  expect(forServers).toContain("Invite it to a server");
  expect(output).not.toContain("User Install");
});

test("with User Install off it registers for servers only and says so once, and a restart follows the setting", async () => {
  const world = await createRealWorld({ SHARD_COUNT: "2" });
  const allowed = world.discord.application;
  const installs = () => [...new Set(world.discord.commands.flatMap(({ integration_types: types }) => types))];
  await world.start();
  await play(world);
  const pot = potOf(await world.say(ann, "dice stats"));

  world.discord.application = { integration_types_config: { 0: {} } };
  const bot = await world.restart();
  await world.say(one, "help");
  expect(installs()).toEqual([0]);
  expect(textOf(await world.press(bob, latestWith(world, bob, "My hand"), "My hand"))).toMatch(/server/);
  expect(bot.output.match(/servers only.*User Install.*Installation page/g)).toHaveLength(1);
  expect(bot.output).not.toContain("integration_type");

  world.discord.application = allowed;
  await world.restart();
  expect(installs()).toEqual([0, 1]);
  expect(potOf(await world.say(ann, "dice stats"))).toBe(pot);
});

test("with FORGET_SERVERS_AFTER at 0 a direct message is kept, and a later setting counts from its last use", async () => {
  const world = await startRealWorldOn(scratchSqlite);
  await play(world);
  const pot = potOf(await world.say(ann, "dice stats"));
  await world.bot.stop();
  await startAfter(world, 200, { FORGET_SERVERS_AFTER: "0" });
  expect(potOf(await world.say(ann, "dice stats"))).toBe(pot);
  await world.bot.stop();
  await logged(await startAfter(world, 8, { FORGET_SERVERS_AFTER: "7" }), DELETED);
  expect(await rowsOf(world.db, ann)).toEqual([]);
});

onPostgres("the direct message's shard test", (scratch) => {
  test("a direct message's records and jobs belong to the process with shard 0, whatever its channel's id", async () => {
    const [serverId, channelId, goneId] = [1n, 3n, 5n].map((odd) => String((50_000_000_000n + odd) << 22n));
    expect([serverId, channelId, goneId].map((id) => shardOf(id, 2))).toEqual([1, 1, 1]);
    const friends = [one, two].map((who) => inDirect(who, channelId));
    const passerBy = member(99, { guildId: serverId });
    // This server's deletion falls due after the direct message's, so once it is gone that has been passed over.
    const gone = [presenceRecords.at(goneId), { applicationId: APPLICATION_ID, leftAt: Date.now() + DAY_MS }];
    const world = await realWorldOn(scratch, gone);
    const [first, second] = ["0", "1"].map((SHARD_IDS) => ({ SHARD_COUNT: "2", SHARD_IDS }));
    const bots = await Promise.all([first, second].map((settings) => world.start(settings)));
    await play(world, friends);
    for (const bot of bots) await bot.stop();
    const before = await rowsOf(world.db, friends[0]);
    expect(before.map(({ key }) => key.split(":dm")[0])).toEqual(
      expect.arrayContaining(["player", "table", "due:table", "due:presence"]),
    );

    const other = await startAfter(world, 92, second, passerBy);
    await logged(other, "Deleted the data of a server");
    expect(await rowsOf(world.db, friends[0])).toEqual(before);

    await logged(await startAfter(world, 0, first, inDirect(one, "500000000000000009")), DELETED);
    expect(await rowsOf(world.db, friends[0])).toEqual([]);
    expect(other.output).not.toContain(channelId);
  });
});

onBothDatabases("the direct message's hosting tests", (scratch) => {
  /** Stops the bot, and restores its backup into a new database. Gives that, and the setting that names it. */
  async function restored(world) {
    await world.bot.stop();
    const [file, db] = [join(world.folder, "pots.jsonl"), await scratch()];
    await succeed(world.run(["backup", file]));
    await succeed(world.run(["restore", file], { DATABASE_URL: db.url }));
    return [db, { DATABASE_URL: db.url }];
  }

  test("a restore keeps a direct message's pots and badges, and an old message leads back into its match", async () => {
    const world = await startRealWorldOn(scratch);
    const table = await play(world);
    const profile = fields(await world.say(ann, "profile"));
    expect(profile.Badges).toMatch(/First\sRoll/);
    const [, settings] = await restored(world);
    await startAfter(world, 2, settings);
    expect(fields(await world.say(ann, "profile"))).toEqual(profile);

    const { who, hand } = (await handsAt(world, table)).find(({ hand }) => movesOf(hand).length > 0);
    const after = await world.press(who, hand, movesOf(hand)[0].label);
    expect(fields(after).Hand).toBeDefined();
    expect(fields(after).Hand).not.toBe(fields(hand).Hand);
    await until(() => fields(world.discord.messages.get(table.id))["Last moves"]?.includes(who.name));
    expect(world.calls.filter(({ path }) => path.startsWith(`/channels/${ann.channelId}`))).toEqual([]);
  });

  test("a restored direct message that nobody uses is deleted 90 days after the first start", async () => {
    const world = await startRealWorldOn(scratch);
    await play(world);
    const [db, settings] = await restored(world);
    await startAfter(world, 100, settings);
    await until(async () => (await rowsOf(db, ann)).some(({ key }) => key.startsWith("due:presence:")));
    await world.bot.stop();
    expect((await rowsOf(db, ann)).map(({ key }) => key)).toContain(`player:${ann.guildId}:${ann.id}`);
    await logged(await startAfter(world, 90.1, settings), DELETED);
    expect(await rowsOf(db, ann)).toEqual([]);
  });

  test("pips forget user covers direct messages, and the friend learns by a press that the match is over", async () => {
    const world = await startRealWorldOn(scratch, [one, resting(900)], [bob, resting(8)]);
    const table = await play(world);
    await world.bot.stop();
    expect(await forget(world, "user", one.id)).toContain(`servers and direct messages: ${ann.guildId}, ${GUILD}.`);
    expect(JSON.stringify(await world.db.sql("SELECT * FROM keyv"))).not.toMatch(new RegExp(`${one.id}|${one.name}`));
    await world.start();
    expect(potOf(await world.say(bob, "dice start"))).toBe(8);
    await privateAnswer(world, bob, table, "My hand");
    const redrawn = textOf(world.discord.messages.get(table.id));
    expect(redrawn).not.toMatch(new RegExp(`${one.id}|${one.name}`));
    expect(redrawn).toMatch(/called off/i);
  });

  test("pips forget server deletes one direct message, by its channel's id or as forget user lists it", async () => {
    const elsewhere = inDirect(one, "500000000000000002");
    const world = await startRealWorldOn(scratch, [one, resting(900)], [elsewhere, resting(8)]);
    await play(world);
    await world.bot.stop();
    async function counts() {
      const found = [];
      for (const who of [ann, elsewhere, one]) found.push((await rowsOf(world.db, who)).length);
      return found;
    }
    const [, ...others] = await counts();
    expect(await forget(world, "server", ann.channelId)).toMatch(/of direct message dm\d+: .*1 player.*1 table/);
    expect(await counts()).toEqual([0, ...others]);
    expect(await forget(world, "server", ann.channelId)).toContain("nothing to delete");
    await forget(world, "server", elsewhere.guildId);
    expect(await counts()).toEqual([0, 0, others[1]]);
  });
});
