import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { viewOf } from "../../src/core/dominoes/match/seat-view.ts";
import { IDLE_MS, idleDeadline, isAway, missedLastTurns, UNTOUCHED_MS } from "../../src/core/dominoes/turns.ts";
import { Availability } from "../../src/services/availability.ts";
import { Scheduler } from "../../src/services/scheduler.ts";
import { Tables } from "../../src/services/tables/tables.ts";
import { TableTimers } from "../../src/services/tables/timers.ts";
import { Deadline } from "../../src/store/deadline.ts";
import { openDatabase } from "../../src/store/open.ts";
import { seatRecords } from "../../src/store/records/tables.ts";
import { allShards } from "../../src/store/shards.ts";
import { Store } from "../../src/store/store.ts";
import { scratchSqlite } from "../support/databases.ts";
import { rulesOf } from "../support/matches.ts";
import { CHANNEL, GUILD, one, two } from "../support/players.ts";
import { until } from "../support/process.ts";

/** The table service, with no Discord and on a clock that the test moves. */
async function tableService() {
  const { database } = await openDatabase((await scratchSqlite()).address);
  await database.claim(allShards(1));
  const store = new Store(database);
  const clock = { time: 1_000_000, now: () => clock.time };
  const tables = new Tables(store, clock);
  const log = pino({ enabled: false });
  const line = { isUp: true };
  const availability = new Availability(async () => line.isUp, clock);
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
    new TableTimers(tables, availability, allShards(1), scheduler, clock, log).start();
  };
  onTestFinished(async () => {
    for (const scheduler of schedulers) await scheduler.stop();
    await tables.stop();
    await database.close();
  });
  const as = (user) => ({ guildId: GUILD, user, deadline: new Deadline() });
  const deal = async () => {
    const setup = { rules: rulesOf("block"), computers: 0, level: "easy" };
    const { ref } = await tables.open(as(one), { channelId: CHANNEL, permissions: "0" }, setup);
    return tables.join(as(two), ref.tableId);
  };
  const unattended = [];
  tables.on("unattended", (update) => unattended.push(update));
  return { store, clock, line, availability, pass, tables, startTimers, as, deal, unattended };
}

const missedTurns = ({ table }) => table.seats.reduce((sum, seat) => sum + seat.missedTurns, 0);

test.each(["before", "after"])("timers that start %s the deal move for one idle player after another", async (when) => {
  const { pass, tables, startTimers, deal, unattended } = await tableService();
  if (when === "before") startTimers();
  const { ref, display, revision } = await deal();
  await tables.storage.saveDisplay(ref, { ...display, revision });
  if (when === "after") startTimers();
  for (const turns of [1, 2]) {
    await pass(IDLE_MS);
    await until(() => unattended.length === turns);
  }
  expect(unattended.map(missedTurns)).toEqual([1, 2]);
});

test("closing a table deletes the pointers to its seats", async () => {
  const { store, tables, startTimers, as, deal } = await tableService();
  startTimers();
  const { ref } = await deal();
  const pointers = () => Promise.all([one, two].map(({ id }) => store.read(seatRecords.at(GUILD, id))));
  expect(await pointers()).toEqual([{ tableId: ref.tableId }, { tableId: ref.tableId }]);
  await tables.close(as(one), ref.tableId, { rematches: 0, asModerator: true });
  await until(async () => !(await pointers()).some(Boolean));
});

test("after two missed turns the computer moves at once, until they are back, but only a move clears the misses", async () => {
  const { tables, availability, pass, as, deal } = await tableService();
  const { ref } = await deal();
  const read = async () => (await tables.storage.read(ref)).table;
  const move = ({ match, turnCount }) =>
    tables.move(as([one, two][match.turn]), ref.tableId, { ...viewOf(match, match.turn).moves[0], turnCount });
  let table = await read();
  let waits = 0;
  for (; table.seats[1].missedTurns < 3; table = await read()) {
    if (table.match.turn === 0) await move(table);
    else {
      waits += 1;
      await pass(IDLE_MS);
      await tables.tend(ref, await availability.check());
    }
  }
  expect([waits, isAway(table.seats[1])]).toEqual([2, true]);

  ({ table } = await tables.look(as(two), ref.tableId));
  expect([isAway(table.seats[1]), missedLastTurns(table.seats[1])]).toEqual([false, true]);
  // The deal is random, and may have let the match end by now.
  while (table.match.winner === null && missedLastTurns(table.seats[1])) ({ table } = await move(table));
  if (table.match.winner === null) expect(table.seats[1].missedTurns).toBe(0);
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
  const { clock, pass, startTimers, deal, unattended } = service;
  startTimers();
  await deal();
  await interrupt(service, UNTOUCHED_MS);
  const update = await until(() => unattended[0]);
  expect([update.isClosed, missedTurns(update), idleDeadline(update.table)]).toEqual([false, 0, clock.time + IDLE_MS]);
  await pass(IDLE_MS);
  await until(() => missedTurns(unattended.at(-1)) === 1);
});

test("a short break does not put off the closing of an untouched table", async () => {
  const { tables, line, availability, pass, deal } = await tableService();
  const { ref } = await deal();
  await pass(UNTOUCHED_MS - 40_000);
  line.isUp = false;
  await pass(20_000);
  line.isUp = true;
  await pass(20_000);
  await tables.tend(ref, await availability.check());
  expect(await tables.storage.read(ref)).toBeUndefined();
});
