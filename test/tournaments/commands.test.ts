import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { BOT_PERMISSIONS } from "../../demo/stand-in/model.ts";
import { TIMES } from "../../src/features/dominoes/rules/table/pace.ts";
import { BETWEEN_ROUNDS_MS } from "../../src/features/tournaments/rules/rounds.ts";
import { DAY_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { expectRefusal, fields, labels, textOf } from "../support/messages.ts";
import { away, CHANNEL, four, member, moderator, one, three, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { slowTest } from "../support/slow.ts";
import { pings, publicTables, readsDuring } from "../support/tables.ts";
import { startRealWorld, startWorld } from "../support/world.ts";

const members = (count) => Array.from({ length: count }, (_, at) => member(at + 1));
const idsOf = (people) => people.map(({ id }) => id);
const run = (world, who, name, values) => world.say(who, `domino-tournament ${name}`, values);
const give = async (world, who, values) => world.press(who, await run(world, who, "result", values), "Confirm");
const saying = (world, text) => world.discord.messages.all().filter((message) => text.test(textOf(message)));
const callsIn = (world) => saying(world, /: your table is ready/);
const callsAre = (world, count) => until(() => callsIn(world).length >= count && callsIn(world));
const tablesAre = (world, count) => until(() => publicTables(world).length >= count && publicTables(world));
const calledBy = (call) => members(8).filter(({ id }) => call.pings.includes(id));

/** A tournament of the first player's that these have signed up for, where Pips may make threads. */
async function signedUp(people, values = {}, start = startWorld) {
  const world = await start();
  world.discord.botPermissions.set(CHANNEL, BOT_PERMISSIONS | Can.CreatePublicThreads);
  const card = await run(world, one, "create", { name: "Club night", ...values });
  for (const who of people) await run(world, who, "join");
  return { world, card };
}

test("each table has a public thread, which calls its players and is archived when its match is done", async () => {
  const name = "*Cup* @everyone";
  const { world } = await signedUp(members(4), { name });
  const { discord } = world;
  await run(world, one, "start");
  const calls = await callsAre(world, 2);
  const threadIds = calls.map(({ channelId }) => channelId);
  expect([...discord.madeThreads]).toEqual(
    threadIds.map((id, at) => [id, { parentId: CHANNEL, name: `${name}, round 1 · table ${at + 1}` }]),
  );
  expect(discord.privateThreads.size).toBe(0);
  expect(calls.flatMap((call) => call.pings).sort()).toEqual(idsOf(members(4)));
  for (const call of calls) {
    expect(call.content).toContain("\\*Cup\\*");
    const table = (await tablesAre(world, 2)).find(({ channelId }) => channelId === call.channelId);
    expect(calledBy(call)).toEqual(members(4).filter((who) => JSON.stringify(table).includes(who.name)));
    for (const who of calledBy(call))
      expect(fields(await world.press({ ...who, channelId: call.channelId }, call, "My hand")).Hand).toMatch(/\d - \d/);
  }

  await give(world, { ...one, channelId: threadIds[0] }, { winner: calledBy(calls[0])[0] });
  await until(() => discord.archivedThreads.size > 0);
  expect([...discord.archivedThreads]).toEqual([threadIds[0]]);
});

test("tables are played in the channel when Discord refuses a thread", async () => {
  const { world } = await signedUp(members(4));
  world.discord.mostActiveThreads = 0;
  await run(world, one, "start");
  const messages = [...(await callsAre(world, 2)), ...(await tablesAre(world, 2))];
  expect(messages.map(({ channelId }) => channelId)).toEqual(Array(4).fill(CHANNEL));
  expect(world.calls.some(({ path }) => path.endsWith("/threads"))).toBe(true);
});

test("a deleted card is posted again, and a table whose thread is deleted goes on in the channel", async () => {
  const { world, card } = await signedUp(members(3));
  const { discord } = world;
  discord.messages.delete(card.id);
  await run(world, four, "join");
  const again = await until(() => discord.messages.all().find((message) => labels(message).includes("Sign up")));
  expect([again.channelId, again.onlyFor]).toEqual([CHANNEL, null]);

  await run(world, one, "start");
  const [call] = await callsAre(world, 2);
  await tablesAre(world, 2);
  discord.deleteThread(call.channelId);
  const isInChannel = ({ channelId }) => channelId === CHANNEL;
  await world.pass(TIMES.live.moveMs + 1000);
  expect(publicTables(world).filter(isInChannel)).toHaveLength(1);
  const ping = await until(() => pings(world).find(isInChannel));
  expect(call.pings).toContain(ping.pings[0]);
  expect(publicTables(world)).toHaveLength(2);
  expect(discord.messages.all().filter((message) => labels(message).includes("Sign up"))).toEqual([]);
});

slowTest("a kill during the seating seats and calls nobody twice", async () => {
  const { world } = await signedUp(members(8), {}, startRealWorld);
  const { discord } = world;
  // The second table's call lands, and Pips is killed before it hears so.
  const { bot } = world;
  discord.messages.on("change", () => pings(world).length === 2 && bot.child.kill("SIGKILL"));
  await run(world, one, "start");
  await bot.exited;
  expect(pings(world)).toHaveLength(2);
  await world.start();

  const [calls, tables] = [await callsAre(world, 4), await tablesAre(world, 4)];
  await world.bot.stop();
  const threadIds = [...discord.madeThreads.keys()];
  expect(callsIn(world)).toEqual(calls);
  expect(calls.flatMap((call) => call.pings).sort()).toEqual(idsOf(members(8)));
  for (const messages of [calls, tables]) expect(messages.map(({ channelId }) => channelId).sort()).toEqual(threadIds);
});

test("a night runs to its announcement, the winner's title and the file", async () => {
  const { world } = await signedUp(members(4), { name: "=Cup", rounds: 2 });
  await run(world, one, "start");
  for (const round of [1, 2]) {
    if (round > 1) await world.travel(BETWEEN_ROUNDS_MS + 1000);
    const calls = (await callsAre(world, 2 * round)).slice(-2);
    for (const call of calls) await give(world, one, { winner: calledBy(call)[0] });
  }

  const ends = () => saying(world, /It is over.*title goes/s);
  const end = await until(() => ends()[0]);
  expect([end.channelId, /🥇.*?(Player \d+)/.exec(textOf(end))[1]]).toEqual([CHANNEL, one.name]);
  expect(textOf(end)).toContain("New badge for Player 1: **🏆 Champion**");
  expect(fields(await world.say(one, "domino-table stats")).Titles).toBe("1");
  expect(fields(await world.say(two, "domino-table stats")).Titles).toBeUndefined();

  const file = await world.press(two, await run(world, two, "standings"), "Export");
  const [, ...rows] = file.attachments[0].data.toString().trim().split("\r\n");
  expect([file.onlyFor, rows.length]).toEqual([two.id, 4]);
  expect(rows[0]).toMatch(new RegExp(`^1,Player 1,<@${one.id}>,2,.*,'=Cup,2$`));
  await until(() => world.discord.archivedThreads.size === 4);
  expect(ends()).toHaveLength(1);
});

const isEnd = ({ method, body }) => method === "POST" && /It is over.*title goes/s.test(JSON.stringify(body));

/** A tournament whose last result lands while Discord answers every post with 403. */
async function endedWhileRefused() {
  const { world } = await signedUp(members(3), { rounds: 1 });
  await run(world, one, "start");
  await world.settle();
  const [winner] = calledBy(callsIn(world)[0]);
  world.discord.rest.faults.push({ match: /^POST \/channels/, status: 403, code: 50013, times: Infinity });
  await give(world, one, { winner });
  return { world, winner };
}

test("winners whom Discord refused with 403 are announced once it recovers, and only once", async () => {
  const { world, winner } = await endedWhileRefused();
  const ends = () => saying(world, /It is over.*title goes/s);
  await world.pass(MINUTE_MS);
  expect([world.calls.some(isEnd), ends()]).toEqual([true, []]);

  world.discord.rest.faults.length = 0;
  world.calls.length = 0;
  await world.pass(2 * MINUTE_MS);
  await world.restart();
  await world.pass(DAY_MS);
  expect(ends().map((end) => [end.channelId, /🥇.*?(Player \d+)/.exec(textOf(end))[1]])).toEqual([
    [CHANNEL, winner.name],
  ]);
  expect(world.calls.filter(isEnd)).toHaveLength(1);
  expect(world.discord.archivedThreads.size).toBe(1);
});

test("an announcement that Discord never takes is given up after 30 days", async () => {
  const { world } = await endedWhileRefused();
  const triesAfter = async (ms) => {
    await world.settle();
    world.calls.length = 0;
    await world.travel(ms);
    return world.calls.filter(isEnd).length;
  };
  expect([await triesAfter(29 * DAY_MS), await triesAfter(2 * DAY_MS), await triesAfter(DAY_MS)]).toEqual([1, 1, 0]);
});

test("a tournament that is over, and one that waits for its start, cause no reads", async () => {
  const { world } = await signedUp(members(3), { rounds: 1 });
  await run(world, one, "start");
  await give(world, one, { winner: calledBy((await callsAre(world, 1))[0])[0] });
  await world.pass(MINUTE_MS);
  await run(world, two, "create", { name: "Next week" });
  expect(await readsDuring(world, 13 * DAY_MS)).toEqual([]);
  expect(await readsDuring(world, 2 * DAY_MS)).toContainEqual(expect.stringMatching(/^tournament:/));
  expect(saying(world, /Next week.*called off/s)).not.toEqual([]);
});

test("each round has a new card and pings its bye, and a result is for the match that its question named", async () => {
  const { world, card } = await signedUp(members(3));
  await run(world, one, "start");
  const [call] = await callsAre(world, 1);
  const [winner, loser] = calledBy(call);
  const first = await until(() => saying(world, /Round 1 of 2: time/)[0]);
  expect(first.id).not.toBe(card.id);
  await give(world, one, { winner });
  const question = await run(world, one, "result", { winner: loser });
  expect(textOf(question)).toMatch(/round 1.*Table 1.*finished.*will have 1 win/s);

  await world.travel(BETWEEN_ROUNDS_MS + 1000);
  await until(() => saying(world, /Round 2 of 2: time/)[0]);
  expect(saying(world, /Round \d of 2/).map(({ id }) => id === first.id)).toEqual([false]);
  expect(saying(world, /bye in round 2/).map((message) => message.pings.length)).toEqual([1]);
  await world.press(one, question, "Confirm");
  await until(() => saying(world, /gave the match at table 1 of round 1/).length === 2);
  expect(textOf(await run(world, one, "stop"))).toMatch(/1 match in play is broken off/);
});

test("a result reaches an earlier tournament from anywhere, and its new champion is announced", async () => {
  const { world } = await signedUp(members(3), { rounds: 1 });
  await run(world, one, "start");
  const [winner, loser] = calledBy((await callsAre(world, 1))[0]);
  await give(world, one, { winner });
  await until(() => saying(world, /It is over.*title goes/s)[0]);
  await run(world, two, "create", { name: "Next week" });
  await give(world, away, { winner: loser, tournament: "club" });
  const news = await until(() => saying(world, /has been corrected/)[0]);
  expect([news.channelId, textOf(news)]).toEqual([CHANNEL, expect.stringContaining(`goes to ${loser.name}`)]);

  await world.press(moderator, await run(world, moderator, "stop", { tournament: "next" }), "Confirm");
  await until(() => saying(world, /called off.*Moderator.*stopped it/s)[0]);
});

test("asking again pings nobody, and a removal pings both of the pair", async () => {
  const { world } = await signedUp([], { partners: true });
  const asked = [];
  for (const partner of [three, four, three]) asked.push(await run(world, two, "join", { partner }));
  expect(asked.map((offer) => offer.pings)).toEqual([[three.id], [four.id], []]);
  await world.press(three, asked[2], "Accept");
  const removal = await run(world, one, "leave", { player: two });
  expect([removal.pings, textOf(removal)]).toEqual([[two.id, three.id], expect.stringMatching(/Player 1.*withdrew/)]);
});

test("a partner is pinged and accepts, and what cannot be done is refused with its reason", async () => {
  const { world, card } = await signedUp([], { partners: true });
  const offer = await run(world, one, "join", { partner: two });
  expect([offer.pings, offer.onlyFor]).toEqual([[two.id], null]);
  expectRefusal(await world.press(three, offer, "Accept"), /not for you/);
  await world.press(two, offer, "Accept");
  expectRefusal(await world.press(two, card, "Sign up"), /signed up already/);
  expectRefusal(await run(world, three, "join", { partner: two }), /is taken/);
  for (const who of [three, four]) await run(world, who, "join");
  expectRefusal(await run(world, one, "start"), /at least 3 pairs/);

  for (const who of members(6).slice(4)) await run(world, who, "join");
  expectRefusal(await run(world, two, "start"), /organiser or a moderator/);
  await run(world, one, "start");
  expectRefusal(await run(world, member(7), "join"), /has started/);
  const call = await until(() => pings(world).find((message) => labels(message).includes("My hand")));
  expect(call.pings).toHaveLength(4);
  const winner = members(6).find(({ id }) => !call.pings.includes(id));
  expectRefusal(await run(world, one, "result", { winner }), /had a bye/);
  // Only `result` can end a tournament's match.
  expect(labels((await tablesAre(world, 1))[0])).toEqual(["My hand"]);
});

test("if Discord does not take a table's call, whoever leads is pinged for their turn", async () => {
  const { world } = await signedUp(members(3));
  world.discord.botPermissions.delete(CHANNEL);
  await world.settle();
  const fault = { match: /^POST \/channels/, times: 0, status: 403 };
  world.discord.rest.faults.push(fault);
  world.discord.rest.on("call", ({ body }) => {
    if (body?.content?.includes("your table is ready")) fault.times = 1;
  });
  await run(world, one, "start");
  const ping = await until(() => saying(world, /it is your turn/)[0]);
  expect([ping.pings.length, ping.content]).toEqual([1, expect.stringContaining("it is your turn")]);
});
