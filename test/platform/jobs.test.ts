import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { FORMATS } from "../../src/app/features.ts";
import { readDatabase } from "../../src/app/settings.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { Availability } from "../../src/platform/jobs/availability.ts";
import { JobRunner } from "../../src/platform/jobs/runner.ts";
import { Deadline } from "../../src/platform/store/deadline.ts";
import { defineKind } from "../../src/platform/store/kind.ts";
import { openDatabase } from "../../src/platform/store/open.ts";
import { allShards } from "../../src/platform/store/shards.ts";
import { Store } from "../../src/platform/store/store.ts";
import { scratchFolder } from "../support/process.ts";
import { put } from "../support/services.ts";

const alarmRecords = defineKind({
  name: "alarm",
  per: "item",
  schema: z.object({ at: z.number().nullable() }),
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: "nothing",
  dueAt: ({ at }) => ({ ring: at }),
});
/** Of two shards, these servers are on the first and on the second. */
const [FIRST, SECOND] = [2n, 3n].map((number) => String(number << 22n));

/** A database, a clock, and runners on them. A new runner knows only what is stored, as after a kill. */
async function setUp() {
  const address = readDatabase({ DATABASE_URL: `sqlite://${join(scratchFolder(), "jobs.sqlite")}` });
  const { database } = await openDatabase(FORMATS, address);
  onTestFinished(() => database.close());
  const clock = { time: Date.UTC(2027, 0, 6), now: () => clock.time };
  const state = { rung: [], tries: 0, isFailing: false, isConnected: true };

  function start(shards = allShards(1)) {
    const store = new Store(database);
    const availability = new Availability(() => state.isConnected, clock, store, shards, { now: () => 0 });
    const runner = new JobRunner(
      store,
      clock,
      availability,
      shards,
      { warn() {} },
      { afterEachMs: 0, inOneServerMs: 0 },
    );
    async function run(ids) {
      const slot = alarmRecords.at(...ids);
      if (((await store.read(slot))?.at ?? Number.POSITIVE_INFINITY) > clock.now()) return;
      state.tries += 1;
      if (state.isFailing) throw new Error("It failed");
      state.rung.push(ids[1]);
      await put(store, [slot, { at: null }]);
    }
    runner.add([{ kind: alarmRecords, name: "ring", run }]);
    return {
      store,
      runner,
      set: (id, inMs, guildId = FIRST) => put(store, [alarmRecords.at(guildId, id), { at: clock.now() + inMs }]),
      async after(ms) {
        clock.time += ms;
        await runner.runDue();
        return state.rung.splice(0);
      },
    };
  }
  return { state, start };
}

test("a job runs when its record says, once, and not if the record has changed its mind", async () => {
  const { set, after } = (await setUp()).start();
  await after(0);
  await Promise.all([set("kept", MINUTE_MS), set("put off", MINUTE_MS)]);
  await set("put off", DAY_MS);
  expect([await after(MINUTE_MS - 1), await after(1), await after(HOUR_MS), await after(DAY_MS)]).toEqual([
    [],
    ["kept"],
    [],
    ["put off"],
  ]);
});

test("what is due outlasts the process, and each shard runs only its own servers' jobs", async () => {
  const { start } = await setUp();
  const killed = start();
  await Promise.all([killed.set("first", DAY_MS, FIRST), killed.set("second", DAY_MS, SECOND)]);
  const [one, other] = [0, 1].map((id) => start({ ids: [id], count: 2 }));
  expect([await one.after(2 * DAY_MS), await other.after(0), await start().after(0)]).toEqual([
    ["first"],
    ["second"],
    [],
  ]);
});

test("a failed job is tried again, less and less often, until it works", async () => {
  const { state, start } = await setUp();
  const { set, after } = start();
  await after(0);
  state.isFailing = true;
  await set("alarm", 0);
  for (let second = 0; second < 60; second++) await after(1000);
  expect(state.tries).toBeGreaterThan(4);
  expect(state.tries).toBeLessThan(10);
  state.isFailing = false;
  expect(await after(MINUTE_MS)).toEqual(["alarm"]);
});

test("nothing runs while Discord is away, and all that fell due runs once it is back", async () => {
  const { state, start } = await setUp();
  const { set, after } = start();
  await set("alarm", MINUTE_MS);
  state.isConnected = false;
  expect(await after(HOUR_MS)).toEqual([]);
  state.isConnected = true;
  expect(await after(0)).toEqual(["alarm"]);
});

test("after the start, time going by scans nothing and reads no record", async () => {
  const { store, set, after } = (await setUp()).start();
  await set("alarm", 2 * DAY_MS);
  await after(0);
  const [scan, read] = [vi.spyOn(store, "scan"), vi.spyOn(store, "read")];
  for (let hour = 0; hour < 24; hour++) await after(HOUR_MS);
  expect([scan.mock.calls, read.mock.calls]).toEqual([[], []]);
  expect(await after(DAY_MS)).toEqual(["alarm"]);
});

test("a job waits for the answer of the command that made it due", async () => {
  const { state, start } = await setUp();
  const { store, after } = start();
  await after(0);
  const slot = alarmRecords.at(FIRST, "alarm");
  const deadline = new Deadline();
  deadline.answered = new Promise((resolve) => Object.assign(state, { answer: resolve }));
  await store.update([slot], deadline, async (draft) => draft.write(slot, { at: 0 }));
  await put(store, [alarmRecords.at(FIRST, "other"), { at: 0 }]);
  await vi.waitFor(() => expect(state.rung).toEqual(["other"]));
  state.answer();
  expect(await after(0)).toEqual(["other", "alarm"]);
});
