import { expect, test } from "vitest";
import { seatRecords } from "../../../src/features/dominoes/records/tables.ts";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { missedLastTurns } from "../../../src/features/dominoes/rules/table/forfeits.ts";
import { TIMES } from "../../../src/features/dominoes/rules/table/pace.ts";
import { idleDeadline, isAway } from "../../../src/features/dominoes/rules/table/turns.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/platform/basics/time.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { position, rulesOf } from "../../support/matches.ts";
import { CHANNEL, GUILD, one, two } from "../../support/players.ts";
import { actOf, openServices, put } from "../../support/services.ts";
import { ladder, pings, seatedAt } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const REF = { guildId: GUILD, tableId: "t1" };
const CLOSE = { kind: "close", rematches: 0, asModerator: true };
const missedTurns = (table) => table.seats.reduce((sum, seat) => sum + seat.missedTurns, 0);
const tableIn = async (world) => (await world.bot.context.tables.storage.read(REF))?.table;

async function worldWithTable(people = [one, two]) {
  const world = await startWorld(...seatedAt(ladder(), people, { touchedAt: Date.now() }));
  await world.settle();
  return world;
}

/** The table service, with no Discord and no jobs, on a clock that stands still until the test moves it. */
async function tableService() {
  const { store, tables, clock } = await openServices(await scratchSqlite());
  const read = async () => (await tables.storage.read(REF)).table;
  /** As Discord does when it takes a ping. */
  const tell = async () => tables.notePingOutcome(REF, "told", await read());
  return {
    ...{ tables, clock, read, tell },
    seat: (start) => put(store, ...seatedAt(start, [one, two], { turnBeganAt: clock.time, touchedAt: clock.time })),
    async move(who) {
      const { match, turnCount } = await read();
      return tables.do(actOf(who), "t1", { kind: "move", move: { ...legalMoves(positionOf(match))[0], turnCount } });
    },
    async processAfter(ms) {
      await tell();
      clock.time += ms;
      await tables.processDue(REF, { since: 0, breaks: [] });
    },
  };
}

test.each(["before", "after"])(
  "a bot that starts %s the deal moves for one idle player after another",
  async (when) => {
    const world = await startWorld();
    await world.press(two, await world.say(one, "domino-table open", { game: "draw" }), "Join");
    await world.settle();
    if (when === "after") await world.restart();
    for (const turns of [1, 2]) {
      await world.pass(TIMES.live.moveMs + 1000);
      expect(missedTurns((await world.bot.context.tables.of(actOf(one)))[0].table)).toBe(turns);
    }
  },
);

test("closing a table deletes the pointers to its seats", async () => {
  const { store, tables } = await openServices(await scratchSqlite());
  const setup = { rules: rulesOf("block"), computers: 0, level: "easy" };
  const { ref } = await tables.open(actOf(one), { channelId: CHANNEL, permissions: "0" }, setup);
  await tables.do(actOf(two), ref.tableId, { kind: "join" });
  const pointers = () => Promise.all([one, two].map(({ id }) => store.read(seatRecords.at(GUILD, id))));
  expect(await pointers()).toEqual([{ tableIds: [ref.tableId] }, { tableIds: [ref.tableId] }]);
  await tables.do(actOf(one), ref.tableId, CLOSE);
  expect(await pointers()).toEqual([undefined, undefined]);
});

test.each([
  [
    "an outage",
    async (world, ms) => {
      world.bot.isConnected = false;
      await world.travel(ms);
      world.bot.isConnected = true;
    },
  ],
  [
    "a frozen process",
    async (world, ms) => {
      world.bot.frozenMs += ms;
      world.discord.clockAheadMs += ms;
    },
  ],
])("after %s of a day the table is open, and the mover has a full clock and no miss", async (_, interrupt) => {
  const world = await worldWithTable();
  const [before] = pings(world);
  await interrupt(world, TIMES.live.untouchedMs);
  const backAt = world.discord.now();
  await world.settle();
  const table = await tableIn(world);
  expect([table.isClosed, missedTurns(table)]).toEqual([undefined, 0]);
  expect(pings(world).map(({ id }) => id === before.id)).toEqual([false]);
  expect(idleDeadline(table)).toBeGreaterThan(backAt + TIMES.live.moveMs - 1000);
  await world.travel(TIMES.live.moveMs + 1000);
  expect(missedTurns(await tableIn(world))).toBe(1);
});

test("a break puts off the closing of an untouched table by its own length, across a restart", async () => {
  const world = await worldWithTable([one, "computer"]);
  await world.travel(23 * HOUR_MS);
  await world.bot.stop();
  world.discord.clockAheadMs += 5 * HOUR_MS;
  await world.start();
  const isOpenAfter = (ms) => world.travel(ms).then(async () => (await tableIn(world)) !== undefined);
  expect([await isOpenAfter(59 * MINUTE_MS), await isOpenAfter(2 * MINUTE_MS)]).toEqual([true, false]);
});

test("a turn that its player could no longer see is not missed, and waits until they are told again", async () => {
  const world = await worldWithTable();
  world.discord.botPermissions.set(CHANNEL, 0n);
  await world.travel(TIMES.live.moveMs + 1000);
  const table = await tableIn(world);
  expect([missedTurns(table), idleDeadline(table)]).toEqual([0, null]);
});

test("after two missed turns the computer moves at once, until they are back, but only a move clears the misses", async () => {
  const { tables, seat, read, move, processAfter } = await tableService();
  // Every move after the lead is forced.
  await seat(position(rulesOf("block"), ["0-0 1-1 2-2 3-3 4-4 5-5", "0-1 1-2 2-3 3-4 4-5 5-6"]));
  const standing = async () => {
    const seatedPlayer = (await read()).seats[1];
    return [seatedPlayer.missedTurns, isAway(seatedPlayer), missedLastTurns(seatedPlayer)];
  };
  for (const missed of [0, 1]) {
    await move(one);
    expect(await standing()).toEqual([missed, false, false]);
    await processAfter(TIMES.live.moveMs);
  }
  await move(one);
  expect(await standing()).toEqual([3, true, true]);
  await tables.do(actOf(two), "t1", { kind: "look" });
  await move(one);
  expect(await standing()).toEqual([3, false, true]);
  await move(two);
  expect(await standing()).toEqual([0, false, false]);
});

test("Next hand gives the mover a full clock, once, and the other's press gives none", async () => {
  const { tables, clock, seat, move, tell } = await tableService();
  await seat(position(rulesOf("block"), ["1-2", "6-6"]));
  const { table } = await move(one);
  const [mover, other] = positionOf(table.match).turn === 0 ? [one, two] : [two, one];
  const dealtAt = clock.time;
  await tell();
  const press = async (who) => {
    clock.time += 20_000;
    return (
      idleDeadline((await tables.do(actOf(who), "t1", { kind: "next-hand", hand: 1 })).table) -
      TIMES.live.moveMs -
      dealtAt
    );
  };
  expect([await press(other), await press(mover), await press(mover)]).toEqual([0, 40_000, 40_000]);
});

test("a closed table whose messages never say so is kept for a week, and no longer", async () => {
  const world = await worldWithTable();
  const { tables, sender } = world.bot.context;
  sender.edit = () => Promise.reject(new Error("503"));
  await tables.do(actOf(one), "t1", CLOSE);
  await world.travel(7 * DAY_MS - 2 * HOUR_MS);
  expect(await tableIn(world)).toBeDefined();
  await world.travel(2 * HOUR_MS + 1000);
  expect(await tableIn(world)).toBeUndefined();
});
