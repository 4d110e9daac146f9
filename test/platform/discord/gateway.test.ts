import { expect, onTestFinished, test } from "vitest";
import { StandIn } from "../../../demo/stand-in/stand-in.ts";
import { DiscordApi } from "../../../src/platform/discord/api/api.ts";
import { Gateway } from "../../../src/platform/discord/gateway/gateway.ts";
import { LoginBudget } from "../../../src/platform/discord/gateway/login-budget.ts";
import { one } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { slowTest } from "../../support/slow.ts";
import { createRealWorld, startRealWorld } from "../../support/world.ts";

const DAY_MS = 86_400_000;
const count = (text, words) => text.split(words).length - 1;

/** One process for each shard, whose every login fails at once, for a day. Gives the times of the logins. */
async function dayOfFailures(shards, { answersFrom = 0 } = {}) {
  const logins = [];
  const sleepers = [];
  let now = 0;
  const time = { now: () => now, wait: (ms) => new Promise((wake) => sleepers.push({ at: now + ms, wake })) };
  const ask = async () => {
    if (now < answersFrom) throw new Error("unreachable");
    return { session_start_limit: { total: 1000, remaining: 1000 - logins.length, reset_after: DAY_MS - now } };
  };
  const spacing = { waitForIdentify: () => time.wait(1) };
  for (let id = 0; id < shards; id++) {
    const budget = new LoginBudget({ count: shards, ids: [id] }, ask, spacing, { warn() {} }, time);
    void (async () => {
      for (;;) logins.push(await budget.waitForIdentify(id, new AbortController().signal).then(() => now));
    })();
  }
  while (now < DAY_MS && logins.length < 1000) {
    await new Promise(setImmediate);
    const next = sleepers.sort((a, b) => a.at - b.at).shift();
    now = next.at;
    next.wake();
  }
  return logins;
}

test("a day of failed logins backs off to one in ten minutes", async () => {
  const logins = await dayOfFailures(1);
  const gaps = logins.slice(1).map((at, n) => Math.round((at - logins[n]) / 1000));
  expect(gaps.slice(0, 9)).toEqual([5, 10, 20, 40, 80, 160, 320, 600, 600]);
  expect(logins.length).toBeLessThan(160);
});

test("a day of failed logins in 16 processes leaves the last 50", async () => {
  const { length } = await dayOfFailures(16);
  expect(length).toBeGreaterThan(900);
  expect(length).toBeLessThanOrEqual(950);
});

test("it does not log in again until Discord says how many logins are left", async () => {
  const logins = await dayOfFailures(1, { answersFrom: 60_000 });
  expect(logins[1]).toBeGreaterThanOrEqual(60_000);
});

slowTest("one invalid session is logged, and play goes on", async () => {
  const { discord, bot, say } = await startRealWorld();
  discord.gateway.invalidate();
  await until(() => bot.output.includes("The gateway is back"));
  expect(bot.output).toContain("the session is invalid");
  await say(one, "dice rules");
  expect(discord.loginsLeft).toBe(998);
});

slowTest(
  "a running bot waits when failed logins bring it to the last 50",
  async () => {
    const world = await createRealWorld();
    world.discord.loginsLeft = 52;
    const bot = await world.start();
    world.discord.gateway.invalidSessions = Number.POSITIVE_INFINITY;
    world.discord.gateway.drop(4009);
    await until(() => bot.output.includes("Only 50 of Discord's 1000 daily logins"), 30_000);
    expect(world.discord.loginsLeft).toBe(50);
    expect(bot.output).toContain("code 4009 (SessionTimedOut)");
    expect(count(bot.output, "the session is invalid")).toBe(1);
    expect(await bot.stop()).toBe(0);
  },
  40_000,
);

slowTest("a server that is unavailable leaves the shard connected, and a drop does not", async () => {
  const discord = await StandIn.start();
  discord.gateway.createGuild({ id: "1" });
  discord.gateway.deleteGuild("2", { unavailable: true });
  const log = { warn() {}, info() {} };
  const api = new DiscordApi(discord.apiUrl, discord.token, log);
  const gateway = new Gateway(api, { count: 1, ids: [0] }, { session_start_limit: { max_concurrency: 1 } }, log);
  onTestFinished(() => gateway.close().then(() => discord.stop()));
  await gateway.logIn(discord.token);
  expect(gateway.isConnected).toBe(true);
  await until(() => gateway.client.isReady());
  discord.gateway.drop();
  await until(() => !gateway.isConnected);
  await until(() => gateway.isConnected);
});
