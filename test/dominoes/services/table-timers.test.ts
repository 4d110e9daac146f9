import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { FORMATS } from "../../../src/app/features.ts";
import { seatRecords } from "../../../src/features/dominoes/records/tables.ts";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { missedLastTurns } from "../../../src/features/dominoes/rules/table/forfeits.ts";
import { TIMES } from "../../../src/features/dominoes/rules/table/pace.ts";
import { idleDeadline, isAway } from "../../../src/features/dominoes/rules/table/turns.ts";
import { Tables } from "../../../src/features/dominoes/tables/tables.ts";
import { Manners } from "../../../src/features/servers/manners.ts";
import { HOUR_MS, MINUTE_MS } from "../../../src/platform/basics/time.ts";
import { Availability } from "../../../src/platform/jobs/availability.ts";
import { uptimeRecords } from "../../../src/platform/jobs/records.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { openDatabase } from "../../../src/platform/store/open.ts";
import { allShards } from "../../../src/platform/store/shards.ts";
import { Store } from "../../../src/platform/store/store.ts";
import { TableTimers } from "../../src/features/dominoes/tables/timers.ts";
import { Scheduler } from "../../src/platform/jobs/scheduler.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { position, rulesOf } from "../../support/matches.ts";
import { CHANNEL, GUILD, one, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { put } from "../../support/services.ts";
import { ladder, seatedAt } from "../../support/tables.ts";

const REF = { guildId: GUILD, tableId: "t1" };

/** The table service, with no Discord and on a clock that the test moves. */
async function tableService() {
  const { database } = await openDatabase(FORMATS, (await scratchSqlite()).address);
  await database.claim(allShards(1));
  const store = new Store(database);
  const clock = { time: 1_000_000, now: () => clock.time };
  const tables = new Tables(store, clock, new Manners(clock), []);
  const log = pino({ enabled: false });
  const line = { isUp: true, isInSight: true };
  const availability = new Availability(async () => line.isUp, clock, store, allShards(1));
  await availability.check();
  /** Time goes by with the process running. */
  const pass = async (ms) => {
    for (let left = ms; left > 0; left -= 20_000) {
      clock.time += Math.min(left, 20_000);
      await availability.check();
    }
  };
  const schedulers = [];
  const startTimers = () => {
    const scheduler = new Scheduler(clock, log);
    schedulers.push(scheduler);
    scheduler.start();
    new TableTimers(tables, async () => line.isInSight, availability, allShards(1), scheduler, clock, log).start();
  };
  onTestFinished(async () => {
    for (const scheduler of schedulers) await scheduler.stop();
    await tables.stop();
    await database.close();
  });
  /** As Discord does when it takes a ping. */
  const tell = async (ref = REF) => tables.noteTelling(ref, "told", (await tables.storage.read(ref)).table);
  const as = (user) => ({ guildId: GUILD, user, deadline: new Deadline() });
  const deal = async () => {
    const setup = { rules: rulesOf("block"), computers: 0, level: "easy" };
    const { ref } = await tables.open(as(one), { channelId: CHANNEL, permissions: "0" }, setup);
    const dealt = await tables.do(as(two), ref.tableId, { kind: "join" });
    await tell(ref);
    unattended.length = 0;
    return dealt;
  };
  const seat = (start) =>
    put(store, ...seatedAt(start, [one, two], { turnBeganAt: clock.time, touchedAt: clock.time }));
  const read = async () => (await tables.storage.read(REF)).table;
  const move = async (who) => {
    const { match, turnCount } = await read();
    return tables.do(as(who), "t1", { kind: "move", move: { ...legalMoves(positionOf(match))[0], turnCount } });
  };
  const tendAfter = async (ms) => {
    await tell();
    await pass(ms);
    await tables.processDue(REF, await availability.check());
  };
  const unattended = [];
  tables.on("unattended", (update) => unattended.push(update));
  return {
    store,
    clock,
    line,
    availability,
    pass,
    tables,
    startTimers,
    as,
    deal,
    seat,
    read,
    move,
    tendAfter,
    tell,
    unattended,
  };
}

const missedTurns = ({ table }) => table.seats.reduce((sum, seat) => sum + seat.missedTurns, 0);

test.each(["before", "after"])("timers that start %s the deal move for one idle player after another", async (when) => {
  const { pass, tables, startTimers, deal, tell, unattended } = await tableService();
  if (when === "before") startTimers();
  const { ref, display, revision } = await deal();
  await tables.storage.saveDisplay(ref, { ...display, revision });
  if (when === "after") startTimers();
  for (const turns of [1, 2]) {
    await pass(TIMES.live.moveMs);
    await until(() => unattended.some((update) => missedTurns(update) === turns));
    await tell(ref);
  }
  expect(missedTurns(unattended.at(-1))).toBe(2);
});

test("closing a table deletes the pointers to its seats", async () => {
  const { store, tables, as, deal } = await tableService();
  const { ref } = await deal();
  const pointers = () => Promise.all([one, two].map(({ id }) => store.read(seatRecords.at(GUILD, id))));
  expect(await pointers()).toEqual([{ tableIds: [ref.tableId] }, { tableIds: [ref.tableId] }]);
  await tables.do(as(one), ref.tableId, { kind: "close", rematches: 0, asModerator: true });
  expect(await pointers()).toEqual([undefined, undefined]);
});

test.each([
  [
    "an outage",
    async ({ line, pass }, ms) => {
      line.isUp = false;
      await pass(ms);
      line.isUp = true;
    },
  ],
  ["a frozen process", async ({ clock }, ms) => (clock.time += ms)],
])("after %s of a day the table is open, and the mover has a full clock and no miss", async (_, interrupt) => {
  const service = await tableService();
  const { clock, pass, startTimers, deal, tell, unattended } = service;
  startTimers();
  const { ref } = await deal();
  await interrupt(service, TIMES.live.untouchedMs);
  const update = await until(() => unattended[0]);
  expect([update.table.isClosed, missedTurns(update), idleDeadline(update.table)]).toEqual([undefined, 0, null]);
  await tell(ref);
  expect(idleDeadline(unattended.at(-1).table)).toBe(clock.time + TIMES.live.moveMs);
  await pass(TIMES.live.moveMs);
  await until(() => missedTurns(unattended.at(-1)) === 1);
});

test("a break puts off the closing of an untouched table by its own length, across a restart", async () => {
  const { tables, store, clock, pass, as } = await tableService();
  const setup = { rules: rulesOf("block"), computers: 1, level: "easy" };
  const { ref } = await tables.open(as(one), { channelId: CHANNEL, permissions: "0" }, setup);
  await pass(23 * HOUR_MS);
  await store.drain(uptimeRecords.range());
  clock.time += 5 * HOUR_MS;
  const uptime = await new Availability(async () => true, clock, store, allShards(1)).check();
  const isClosedAfter = async (ms) => {
    clock.time += ms;
    await tables.processDue(ref, uptime);
    return (await tables.storage.read(ref)).table.isClosed;
  };
  expect([await isClosedAfter(59 * MINUTE_MS), await isClosedAfter(2 * MINUTE_MS)]).toEqual([undefined, true]);
});

test("a turn that its player could no longer see is not missed, and waits until they are told again", async () => {
  const { line, pass, startTimers, deal, unattended } = await tableService();
  startTimers();
  await deal();
  line.isInSight = false;
  await pass(TIMES.live.moveMs);
  const update = await until(() => unattended.find(({ table }) => table.retellings));
  expect([missedTurns(update), idleDeadline(update.table)]).toEqual([0, null]);
});

test("after two missed turns the computer moves at once, until they are back, but only a move clears the misses", async () => {
  const { tables, as, seat, read, move, tendAfter } = await tableService();
  // Every move after the lead is forced.
  await seat(position(rulesOf("block"), ["0-0 1-1 2-2 3-3 4-4 5-5", "0-1 1-2 2-3 3-4 4-5 5-6"]));
  const standing = async () => {
    const seatedPlayer = (await read()).seats[1];
    return [seatedPlayer.missedTurns, isAway(seatedPlayer), missedLastTurns(seatedPlayer)];
  };
  for (const missed of [0, 1]) {
    await move(one);
    expect(await standing()).toEqual([missed, false, false]);
    await tendAfter(TIMES.live.moveMs);
  }
  await move(one);
  expect(await standing()).toEqual([3, true, true]);
  await tables.do(as(two), "t1", { kind: "look" });
  await move(one);
  expect(await standing()).toEqual([3, false, true]);
  await move(two);
  expect(await standing()).toEqual([0, false, false]);
});

test("Next hand gives the mover a full clock, once, and the other's press gives none", async () => {
  const { tables, clock, pass, as, seat, move, tell } = await tableService();
  await seat(position(rulesOf("block"), ["1-2", "6-6"]));
  const { table } = await move(one);
  const [mover, other] = positionOf(table.match).turn === 0 ? [one, two] : [two, one];
  const dealtAt = clock.time;
  await tell();
  const press = async (who) => {
    await pass(20_000);
    return (
      idleDeadline((await tables.do(as(who), "t1", { kind: "next-hand", hand: 1 })).table) - TIMES.live.moveMs - dealtAt
    );
  };
  expect([await press(other), await press(mover), await press(mover)]).toEqual([0, 40_000, 40_000]);
});

test("a closed table whose messages never say so is kept for a week, and no longer", async () => {
  const { tables, clock, startTimers, as, seat, unattended } = await tableService();
  await seat(ladder());
  await tables.do(as(one), "t1", { kind: "close", rematches: 0, asModerator: true });
  clock.time += 7 * TIMES.live.untouchedMs - 1;
  startTimers();
  await until(() => unattended.length > 0);
  expect(await tables.storage.read(REF)).toBeDefined();
  clock.time += 1;
  startTimers();
  await until(async () => !(await tables.storage.read(REF)));
});
