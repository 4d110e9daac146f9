// The frozen database was written by release 0.3.0, which kept its deadlines in other ways.

import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TIMES } from "../../../src/features/dominoes/rules/table/pace.ts";
import { idleDeadline } from "../../../src/features/dominoes/rules/table/turns.ts";
import { MINUTE_MS } from "../../../src/platform/basics/time.ts";
import { scratchSqlite, worldOn } from "../../support/databases.ts";
import { textOf } from "../../support/messages.ts";
import { GUILD } from "../../support/players.ts";
import { pings } from "../../support/tables.ts";

const FROZEN_AT = 1_798_735_457_359;
const [LIVE, SLOW, WINTER_CUP] = ["0b4a54fa4194540b", "475c49127a7ef3b0", "fa8a64a1f7b4"];
const ROUND_MESSAGE = ["1588234935372611915", "300000000000000017"];
const SLOW_PING = ["1588234755722182829", "300000000000000013"];
const SLOW_DEADLINE = 1_798_821_498_327;

async function upgraded() {
  const world = await worldOn(scratchSqlite);
  copyFileSync("test/fixtures/format-3-released.sqlite", world.db.address.path);
  // The stand-in's messages have ids of its own, which take the place of the stored ones.
  for (const [storedId, channelId] of [ROUND_MESSAGE, SLOW_PING]) {
    const { id } = world.discord.messages.create({ channelId, userId: null }, { content: "From 0.3.0" }, []);
    await world.db.sql(`UPDATE keyv SET value = replace(value, '${storedId}', '${id}')`);
  }
  world.discord.clockAheadMs = FROZEN_AT - Date.now();
  await world.start();
  await world.settle();
  const tableOf = async (tableId) => (await world.bot.context.tables.storage.read({ guildId: GUILD, tableId })).table;
  return { world, tableOf };
}

test("the dice round rolls, and a live turn runs out", async () => {
  const { world, tableOf } = await upgraded();
  const results = () => world.discord.messages.all().filter(({ channelId }) => channelId === ROUND_MESSAGE[1]);
  expect(results().map(textOf).join()).not.toContain("b882ac9d72facd9d");
  await world.pass(MINUTE_MS);
  expect(results().map(textOf).join()).toContain("b882ac9d72facd9d");

  const { turnCount } = await tableOf(LIVE);
  expect(turnCount).toBe(6);
  await world.pass(TIMES.live.moveMs);
  expect((await tableOf(LIVE)).turnCount).toBeGreaterThan(turnCount);
  // The slow match that had ended before the upgrade is not announced again.
  expect(pings(world).filter(({ channelId }) => channelId === "300000000000000011")).toEqual([]);
});

test("a slow turn runs out when its ping said that it would", async () => {
  const { world, tableOf } = await upgraded();
  await world.travel(SLOW_DEADLINE - MINUTE_MS - world.discord.now());
  expect([(await tableOf(SLOW)).turnCount, idleDeadline(await tableOf(SLOW))]).toEqual([9, SLOW_DEADLINE]);
  await world.travel(2 * MINUTE_MS);
  expect((await tableOf(SLOW)).turnCount).toBeGreaterThan(9);
});

test("the tournament's round runs out", async () => {
  const { world } = await upgraded();
  const round = async () => (await world.bot.context.tournaments.get(GUILD, WINTER_CUP)).tournament.rounds[0];
  await world.travel(29 * MINUTE_MS);
  expect((await round()).isTimeUp).toBeUndefined();
  await world.travel(2 * MINUTE_MS);
  expect((await round()).isTimeUp).toBe(true);
});
