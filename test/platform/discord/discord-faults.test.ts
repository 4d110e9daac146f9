import { expect, test } from "vitest";
import { potOf, rollOf, textOf } from "../../support/messages.ts";
import { one, playing } from "../../support/players.ts";
import { freePort } from "../../support/port.ts";
import { until } from "../../support/process.ts";
import { slowTest } from "../../support/slow.ts";
import { createRealWorld, expectStop, startRealWorld, startWorld } from "../../support/world.ts";

test.each([
  ["10062", { status: 404, code: 10062, times: 1 }],
  ["40060", { status: 400, code: 40060, times: 1 }],
  ["a lasting 503", { status: 503, times: 99 }],
])("a bet whose reply is lost to %s stands, and shows among the last rolls", async (_, fault) => {
  const world = await startWorld([one, playing(100)]);
  world.discord.rest.faults.push({ match: /callback$/, ...fault });
  const lost = world.discord.command(one, "dice bet", { amount: "10" });
  await until(() => world.bot.output.includes("did not reach Discord"));
  world.discord.rest.faults.length = 0;
  const next = await world.say(one, "dice bet", { amount: "1" });
  expect(rollOf(next)).toMatchObject({ number: 2, pot: 91 });
  expect(textOf(next)).toContain("Before: 6 and 1 and 3, -$10");
  expect(world.bot.output).not.toContain(lost.token);
});

test("a 429 or a passing 5xx is retried, and the bet is played once", async () => {
  const world = await startWorld([one, playing(100)]);
  world.discord.rest.faults.push(...[429, 502].map((status) => ({ match: /callback$/, status, times: 1 })));
  expect(rollOf(await world.say(one, "dice bet", { amount: "10" }))).toMatchObject({ number: 1, pot: 90 });
});

slowTest("a dropped gateway is resumed, and what came meanwhile is answered", async () => {
  const world = await startRealWorld([one, playing(100)]);
  for (const [code, pot] of [
    [undefined, 99],
    [4000, 100],
  ]) {
    world.discord.gateway.drop(code);
    expect(potOf(await world.say(one, "dice bet", { amount: "1" }))).toBe(pot);
  }
  expect(world.discord.gateway.identifies).toBe(1);
});

slowTest.each([
  [4004, /rejected DISCORD_TOKEN/],
  [4011, /4011 \(ShardingRequired\)/],
  [4014, /4014/],
])("close code %i ends it with the cause", async (code, words) => {
  const world = await startRealWorld();
  world.discord.gateway.drop(code);
  await expectStop(world.bot, words);
});

slowTest("it leaves the last daily logins unspent", async () => {
  const world = await createRealWorld();
  world.discord.loginsLeft = 50;
  await expectStop(world.run(), /Only 50 of Discord's 1000 daily logins/);
  expect(world.discord.gateway.identifies).toBe(0);
});

slowTest("/healthz follows the gateway, and /metrics counts outcomes", async () => {
  const port = await freePort();
  const world = await createRealWorld({ STATUS_PORT: String(port), SHARD_COUNT: "" });
  await world.start();
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  expect(await (await get("/healthz")).json()).toEqual({ gateway: true, store: true });
  await world.say(one, "dice quit");
  await until(async () =>
    (await (await get("/metrics")).text()).includes('pips_interactions_total{command="dice quit",outcome="refused"} 1'),
  );
  expect((await get("/")).status).toBe(404);
  await expectStop(world.run([], { DATABASE_URL: "sqlite://other.sqlite" }), /Cannot serve status.*\n.*STATUS_PORT/);

  world.discord.gateway.refuseWith = 4000;
  world.discord.gateway.drop(4007);
  await until(async () => (await get("/healthz")).status === 503);
});
