import { expect, test } from "vitest";
import { hostClock } from "../../support/clock.ts";
import { realWorldOn, scratchSqlite } from "../../support/databases.ts";
import { potOf, rollOf } from "../../support/messages.ts";
import { one, playing, SECRET } from "../../support/players.ts";
import { freePort } from "../../support/port.ts";
import { until } from "../../support/process.ts";
import { publicTables, tableAndHand } from "../../support/tables.ts";
import { createRealWorld, expectStop, startRealWorld } from "../../support/world.ts";

const HOUR = 3_600_000;
const TOO_LONG = {
  embeds: { 0: { title: { _errors: [{ code: "BASE_TYPE_MAX_LENGTH", message: `"${SECRET}" is over 256 long.` }] } } },
};
const bet = (world, amount = "10") => world.discord.command(one, "dice bet", { amount });
const storedPot = async (world) =>
  JSON.parse((await world.db.sql("SELECT value FROM keyv WHERE key LIKE 'player:%'"))[0].value).value.pot;
const logged = (world, words) => until(() => words.test(world.bot.output));

async function watchedWorld(env = {}) {
  const [world, port] = [await realWorldOn(scratchSqlite, [one, playing(100)]), await freePort()];
  await world.start({ STATUS_PORT: String(port), ...env });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const hasDropped = (count) =>
    until(async () => (await (await get("/metrics")).text()).includes(`outcome="dropped"} ${count}`));
  return Object.assign(world, { get, hasDropped });
}

test.each([0, HOUR, -HOUR])(
  "a command that is surely late is dropped unplayed, with the host's clock %i ms out",
  async (ahead) => {
    const world = await watchedWorld(hostClock(ahead).env);
    world.discord.lagMs = 5000;
    for (let typed = 0; typed < 3; typed++) bet(world);
    await world.hasDropped(3);
    await logged(world, /too late.*dropped unplayed/);
    world.discord.lagMs = 1000;
    expect(potOf(await bet(world).answered)).toBe(90);
  },
);

test("with no dates to go by a command is played, and a proxy's wrong ones are found out", async () => {
  const world = await realWorldOn(scratchSqlite, [one, playing(100)]);
  world.discord.rest.now = () => Number.NaN;
  await world.start(hostClock(HOUR).env);
  expect(potOf(await bet(world).answered)).toBe(90);

  world.discord.rest.now = () => Date.now() + 60_000;
  await world.restart();
  expect((await bet(world).answered).content).toContain("not played");
  await logged(world, /Date headers/);
  expect(potOf(await bet(world, "1").answered)).toBe(91);
});

test("in a ban the first bet stands, play stops, and the log, the health check and a restart name its end", async () => {
  const world = await watchedWorld();
  world.discord.rest.faults.push({ match: /./, status: 429, retryAfterSeconds: 3600, isHtml: true, times: 999 });
  const calls = world.calls.length;
  bet(world);
  await logged(world, /rate-limit ban.* until 20\d\d/);
  for (let typed = 0; typed < 5; typed++) bet(world);
  await world.hasDropped(5);
  const health = await world.get("/healthz");
  expect([health.status, (await health.json()).outage]).toEqual([503, expect.stringMatching(/ban.* until/)]);
  expect([await world.bot.stop(), await storedPot(world), world.calls.length - calls]).toEqual([0, 90, 2]);
  expect(world.bot.output).not.toContain("Stopping is slow");

  await expectStop(world.run(), /rate-limit ban.* until 20\d\d/);
  world.discord.rest.faults.length = 0;
  await world.start();
  expect(potOf(await bet(world, "1").answered)).toBe(91);
});

test.each([
  ["a ban that ends", { status: 429, retryAfterSeconds: 4 }, /rate-limit ban/],
  ["a 429 with no Retry-After", { status: 429, retryAfterSeconds: null }, /ban.*did not say until when/],
  ["an HTML 403", { status: 403, isHtml: true }, /edge.*blocking this host/],
  ["a 403 with code 40333", { status: 403, code: 40333 }, /edge.*blocking this host/],
  ["a lasting 502", { status: 502, isHtml: true }, /502 Bad Gateway.*Nothing is played/],
])("after %s it backs off, and play starts again by itself", async (_, fault, words) => {
  const world = await watchedWorld();
  world.discord.rest.faults.push({ match: /./, times: 999, ...fault });
  const calls = world.calls.length;
  bet(world);
  await logged(world, words);
  bet(world);
  await world.hasDropped(1);
  await logged(world, /did not reach Discord/);
  expect(world.calls.length - calls).toBeLessThan(12);

  world.discord.rest.faults.length = 0;
  await logged(world, /play goes on/);
  expect([potOf(await bet(world, "1").answered), (await world.get("/healthz")).status]).toEqual([91, 200]);
});

const elsewhere = { ...one, guildId: "200000000000000077", channelId: "300000000000000077" };
const nextDoor = { ...one, channelId: "300000000000000078" };
const hasLost = (world, count) => until(() => world.bot.output.split("did not reach Discord").length > count);

async function expectOthersPlay(world) {
  expect((await world.say(elsewhere, "domino-table open")).onlyFor).toBe(null);
  expect((await world.say(nextDoor, "dice start")).content).not.toContain("not played");
  expect((await world.get("/healthz")).status).toBe(200);
  expect(world.bot.output).not.toMatch(/Nothing is played until|ban/);
}

test("a locked thread is held alone, plays no run of bets, and plays again once it is unlocked", async () => {
  const world = await watchedWorld();
  world.discord.lockedThreads.add(one.channelId);
  for (let lost = 1; lost <= 3; lost++) {
    // Suggestions still land there, and must not pass for answers.
    await world.discord.autocomplete(one, "dice bet", { amount: "1" }, "amount").answered;
    bet(world, "1");
    await hasLost(world, lost);
  }
  const unplayed = Array.from({ length: 5 }, () => bet(world));
  await world.hasDropped(5);
  await expectOthersPlay(world);
  expect(await storedPot(world)).toBe(101);

  await until(() => unplayed.every(({ id }) => world.calls.some(({ path }) => path.includes(id))));
  world.discord.lockedThreads.clear();
  expect((await bet(world).answered).content).toContain("not played");
  await logged(world, /play goes on there/);
  expect(rollOf(await bet(world).answered).number).toBe(4);
});

test.each([{ status: 502 }, { status: 404, code: 10062 }])(
  "three answers lost to %j hold only their channel, until a refusal gets through",
  async (fault) => {
    const world = await watchedWorld();
    world.discord.rest.faults.push({ match: /callback$/, ...fault, times: 999 });
    for (let typed = 0; typed < 3; typed++) bet(world, "1");
    await hasLost(world, 3);
    world.discord.rest.faults.length = 0;
    await expectOthersPlay(world);
    expect((await bet(world).answered).content).toContain("not played");
    await logged(world, /play goes on there/);
    expect([await storedPot(world), (await bet(world).answered).onlyFor]).toEqual([101, null]);
  },
);

test("one long 429 on a callback is no ban", async () => {
  const world = await watchedWorld();
  world.discord.rest.faults.push({ match: /callback$/, status: 429, retryAfterSeconds: 60, times: 1 });
  bet(world);
  await hasLost(world, 1);
  await expectOthersPlay(world);
  expect(potOf(await bet(world, "1").answered)).toBe(91);
});

test.each([
  ["is sent once", [], 1],
  ["is waited for, if its connection closes", [{ match: /callback$/, hangsUp: true, landsFirst: true, times: 1 }], 2],
])("a callback that takes 1.2 s %s, and opens one lobby", async (_, faults, sends) => {
  const world = await startRealWorld();
  world.discord.slowCallbackMs = 1200;
  world.discord.rest.faults.push(...faults);
  const opening = world.discord.command(one, "domino-table open");
  await opening.answered;
  await world.bot.stop();
  expect(world.discord.messages.all().filter(({ onlyFor }) => !onlyFor)).toHaveLength(1);
  expect(world.calls.filter(({ path }) => path.includes(opening.id))).toHaveLength(sends);
  expect(world.bot.output).not.toContain("did not reach");
});

test.each([
  [{ match: /./, status: 403, isHtml: true }, /edge.*blocking this host/],
  [{ match: /./, status: 403, code: 40333 }, /edge.*blocking this host/],
  [{ match: /^PUT/, status: 400, code: 50035, errors: TOO_LONG }, /register commands.*embeds\[0\]\.title.*256/],
])("at start, %j is named, and not blamed on the token", async (fault, words) => {
  const world = await createRealWorld();
  world.discord.rest.faults.push({ ...fault, times: 999 });
  const blocked = world.run();
  await expectStop(blocked, words);
  expect(blocked.output).not.toMatch(/TOKEN|undefined/);
});

test("a proxy variable is said to be unused", async () => {
  const world = await createRealWorld();
  const closed = `http://127.0.0.1:${await freePort()}`;
  await expectStop(
    world.run([], { DISCORD_API_URL: `${closed}/api`, https_proxy: closed }),
    /https_proxy is set, but Pips does not use/,
  );
});

test("a connection outlives a pause between bets", async () => {
  const world = await startRealWorld([one, playing(100)]);
  await bet(world).answered;
  const [opened, since] = [world.discord.connections, performance.now()];
  // The pause is the subject here: the library would drop the connection after 4 seconds.
  await until(() => performance.now() - since > 6000);
  await bet(world).answered;
  expect(world.discord.connections).toBe(opened);
});

test.each([false, true])("play goes on while each answer takes 1.7 s (landing first: %s)", async (landsFirst) => {
  const world = await startRealWorld([one, playing(100)]);
  world.discord.rest.faults.push({ match: /callback$/, delayMs: 1700, landsFirst, times: 999 });
  await Promise.all([1, 2, 3, 4].map(() => bet(world, "1").answered));
  await tableAndHand(world, one, "domino-table open", { computers: 1 });
  expect(rollOf(await bet(world, "1").answered).number).toBe(5);
  await world.bot.stop();
  expect(publicTables(world)).toHaveLength(1);
  expect(world.bot.output).not.toMatch(/did not reach|Nothing is played/);
});

test("a refused payload is logged with its route and errors, and no secret or token", async () => {
  const world = await startRealWorld([one, playing(100)]);
  world.discord.rest.faults.push({ match: /callback$/, status: 400, code: 50035, errors: TOO_LONG, times: 1 });
  const { token } = world.discord.command(one, "dice quit");
  await logged(world, /POST \/interactions\/ID\/TOKEN\/callback.*50035.*embeds\[0\]\.title.*over 256/);
  await logged(world, /did not reach/);
  expect(world.bot.output).not.toMatch(new RegExp(`${SECRET}|${token}`));
});

test("an application that requires a code grant is told that its invite will fail", async () => {
  const world = await createRealWorld();
  expect((await world.start()).output).not.toContain("Code Grant");
  world.discord.application.bot_require_code_grant = true;
  expect((await world.restart()).output).toMatch(/invite link will fail.*Requires OAuth2 Code Grant/);
});
