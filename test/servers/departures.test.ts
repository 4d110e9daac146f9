import { expect, test } from "vitest";
import { APPLICATION_ID, snowflake } from "../../demo/stand-in/model.ts";
import { Departures } from "../../src/features/servers/departures.ts";
import { presenceRecords } from "../../src/features/servers/records.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { DiscordClock } from "../../src/platform/discord/api/discord-clock.ts";
import { allShards } from "../../src/platform/store/shards.ts";
import { scratchSqlite } from "../support/databases.ts";
import { GUILD, one, resting } from "../support/players.ts";
import { openServices, put } from "../support/services.ts";
import { startWorld } from "../support/world.ts";

/** A world whose bot has been removed from the first player's server. The test says what the gateway would. */
async function departed() {
  const world = await startWorld([one, resting(900)]);
  const departures = () => world.bot.context.departures;
  await departures().listed(0, [GUILD]);
  await departures().removed(GUILD);
  const isKnown = async () => (await world.bot.context.privacy.serversThatKnow(one.id)).length > 0;
  return { world, departures, isKnown };
}

test.each([
  ["50 ms after the removal", [50]],
  ["long after it, and again", [80 * DAY_MS, 80 * DAY_MS]],
])("a command %s leaves the server's data 90 days, and no longer", async (_, waits) => {
  const { world, departures, isKnown } = await departed();
  for (const wait of waits) {
    await world.travel(wait);
    await departures().heardFrom(GUILD);
  }
  await world.travel(90 * DAY_MS - MINUTE_MS);
  await world.restart();
  await departures().listed(0, []);
  await world.settle();
  expect(await isKnown()).toBe(true);
  await world.travel(MINUTE_MS);
  expect(await isKnown()).toBe(false);
});

test("after a restart nothing is deleted until Discord has said which servers Pips is in", async () => {
  const { world, departures, isKnown } = await departed();
  await world.restart();
  await world.travel(100 * DAY_MS);
  expect(await isKnown()).toBe(true);
  await departures().listed(0, []);
  await world.pass(HOUR_MS);
  expect(await isKnown()).toBe(false);
});

test("an invitation back keeps the server's data", async () => {
  const { world, departures, isKnown } = await departed();
  await departures().joined(GUILD);
  await world.travel(100 * DAY_MS);
  expect(await isKnown()).toBe(true);
});

test("the first command on a host whose clock is a year behind restarts the count by Discord's clock", async () => {
  const { store, privacy } = await openServices(await scratchSqlite());
  const [clock, now, slot] = [new DiscordClock(), Date.now() + 365 * DAY_MS, presenceRecords.at(GUILD)];
  await put(store, [slot, { applicationId: APPLICATION_ID, leftAt: now - DAY_MS }]);
  const terms = { applicationId: APPLICATION_ID, shards: allShards(1), afterDays: 90 };
  const heard = new Departures(store, clock, privacy, terms, {}).heardFrom(GUILD);
  clock.ageOf(snowflake(now));
  await heard;
  expect((await store.read(slot)).leftAt).toBeGreaterThanOrEqual(now);
});
