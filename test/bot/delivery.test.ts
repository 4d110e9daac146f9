import { expect, test } from "vitest";
import { hostClock } from "../support/clock.ts";
import { scratchSqlite, worldOn } from "../support/databases.ts";
import { potOf } from "../support/messages.ts";
import { one, playing } from "../support/players.ts";
import { freePort } from "../support/port.ts";
import { until } from "../support/process.ts";
import { createWorld, expectStop, startWorld } from "../support/world.ts";

const HOUR = 3_600_000;
const bet = (world, amount = "10") => world.discord.command(one, "dice bet", { amount });
const storedPot = async (world) =>
  JSON.parse((await world.db.sql("SELECT value FROM keyv WHERE key LIKE 'player:%'"))[0].value).value.pot;
const logged = (world, words) => until(() => words.test(world.bot.output));

async function watchedWorld(env = {}) {
  const [world, port] = [await worldOn(scratchSqlite, [one, playing(100)]), await freePort()];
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
  const world = await worldOn(scratchSqlite, [one, playing(100)]);
  world.discord.rest.now = () => Number.NaN;
  await world.start(hostClock(HOUR).env);
  expect(potOf(await bet(world).answered)).toBe(90);

  world.discord.rest.now = () => Date.now() + HOUR;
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
  expect([await world.bot.stop(), await storedPot(world), world.calls.length - calls]).toEqual([0, 90, 1]);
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

test("when only answers fail, play stops after three, and goes on once a refusal gets through", async () => {
  const world = await watchedWorld();
  world.discord.rest.faults.push({ match: /callback$/, status: 502, times: 999 });
  for (let typed = 0; typed < 3; typed++) bet(world, "1");
  await logged(world, /502.*Nothing is played/);
  world.discord.rest.faults.length = 0;
  expect((await bet(world).answered).content).toContain("not played");
  await logged(world, /play goes on/);
  expect([await storedPot(world), (await bet(world).answered).onlyFor]).toEqual([101, null]);
});

test("an answer that is never heard of is sent again in time", async () => {
  const world = await startWorld([one, playing(100)]);
  world.discord.rest.faults.push({ match: /callback$/, delayMs: 4000, times: 1 });
  expect(potOf(await bet(world).answered)).toBe(90);
});

test("at start, an HTML 403 is not blamed on the token, and a proxy variable is said to be unused", async () => {
  const world = await createWorld();
  world.discord.rest.faults.push({ match: /./, status: 403, isHtml: true, times: 999 });
  const blocked = world.run();
  await expectStop(blocked, /edge.*blocking this host/);
  expect(blocked.output).not.toMatch(/TOKEN|undefined/);
  const closed = `http://127.0.0.1:${await freePort()}`;
  await expectStop(
    world.run([], { DISCORD_API_URL: `${closed}/api`, https_proxy: closed }),
    /https_proxy is set, but Pips does not use/,
  );
});

test.each([false, true])(
  "an answer whose connection closes is sent again, and shown once (landed: %s)",
  async (landsFirst) => {
    const world = await startWorld([one, playing(100)]);
    world.discord.rest.faults.push({ match: /callback$/, hangsUp: true, landsFirst, times: 1 });
    const sent = bet(world);
    await until(() => world.calls.filter(({ path }) => path.includes(sent.id)).length === 2);
    await world.bot.stop();
    expect(world.discord.messages.all().map(potOf)).toEqual([90]);
    expect(world.bot.output).not.toContain("did not reach");
  },
);

test("a connection outlives a pause between bets", async () => {
  const world = await startWorld([one, playing(100)]);
  await bet(world).answered;
  const [opened, since] = [world.discord.connections, performance.now()];
  // The pause is the subject here: the library would drop the connection after 4 seconds.
  await until(() => performance.now() - since > 6000);
  await bet(world).answered;
  expect(world.discord.connections).toBe(opened);
});
