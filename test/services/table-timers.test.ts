import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { IDLE_MS } from "../../src/core/dominoes/turns.ts";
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
  const schedulers = [];
  const startTimers = () => {
    const scheduler = new Scheduler(clock, log);
    schedulers.push(scheduler);
    scheduler.start();
    new TableTimers(tables, allShards(1), scheduler, clock, log).start();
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
  return { store, clock, tables, startTimers, as, deal, unattended };
}

const missedTurns = ({ table }) => table.seats.reduce((sum, seat) => sum + seat.missedTurns, 0);

test.each(["before", "after"])("timers that start %s the deal move for one idle player after another", async (when) => {
  const { clock, tables, startTimers, deal, unattended } = await tableService();
  if (when === "before") startTimers();
  const { ref, display, revision } = await deal();
  await tables.storage.saveDisplay(ref, { ...display, revision });
  if (when === "after") startTimers();
  for (const turns of [1, 2]) {
    clock.time += IDLE_MS;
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
