import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { DailyFiles } from "../../src/platform/backup/daily.ts";
import { DailyBackups } from "../../src/platform/backup/schedule.ts";
import { writeRows } from "../../src/platform/store/database.ts";
import { openDatabase } from "../../src/platform/store/open.ts";
import { scratchSqlite } from "../support/databases.ts";
import { resting } from "../support/players.ts";
import { scratchFolder } from "../support/process.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

async function host(folder = scratchFolder(), key = "player:1:2") {
  const db = await scratchSqlite();
  const { database, id } = await openDatabase(FORMATS, db.address);
  onTestFinished(() => database.close());
  await database.keyv.set(key, resting(7));
  const time = { wall: Date.UTC(2030, 0, 1), running: 0 };
  const log = { info() {}, warn() {}, error: vi.fn() };
  const files = new DailyFiles(FORMATS, db.address, id, folder, "app/backup-worker");
  const start = () => new DailyBackups(database, files, 2, { now: () => time.wall }, log, { now: () => time.running });
  async function after(ms, backups = start()) {
    time.wall += ms;
    time.running += ms;
    await backups.backUpIfDue();
  }
  const days = async () => (await files.finished()).map(({ day }) => day);
  return { db, database, id, folder, time, log, start, after, days };
}

test("one backup a day however often Pips restarts, and only this database's are rotated", async () => {
  const { folder, after, days } = await host();
  for (let hour = 0; hour < 70; hour += 5) await after(5 * HOUR);
  expect(await days()).toEqual(["2030-01-02", "2030-01-03"]);

  writeFileSync(join(folder, "before-format-2-0123456789ab.jsonl"), "");
  const wiped = await host(folder);
  for (let day = 0; day < 4; day++) await wiped.after(DAY);
  expect(await days()).toEqual(["2030-01-02", "2030-01-03"]);
  expect(readdirSync(folder)).toHaveLength(5);
});

test("a clock that steps makes no extra backups, and a wrong day does not upset their order", async () => {
  const { time, start, after, days } = await host();
  const backups = start();
  for (const year of [2030, 2099, 1970, 2050]) {
    time.wall = Date.UTC(year, 0, 1);
    await after(HOUR, backups);
  }
  expect(await days()).toEqual(["2030-01-01"]);
  await after(DAY, backups);
  time.wall = Date.UTC(2030, 0, 2);
  await after(DAY, backups);
  await after(DAY, backups);
  expect(await days()).toEqual(["2030-01-03", "2030-01-04"]);
});

test("a database of bookkeeping alone is not backed up, and a stale partial file is cleared", async () => {
  const { id, folder, after, log } = await host(undefined, "presence:1");
  writeFileSync(join(folder, `pips-2029-01-01-${id}-1.jsonl.gz.0a1b2c3d.partial`), "");
  await after(0);
  expect([readdirSync(folder), log.error.mock.calls]).toEqual([[], []]);
});

test("a failure is logged once, shows in the health, and is tried again in an hour", async () => {
  const { folder, start, after, log } = await host();
  const backups = start();
  rmSync(folder, { recursive: true });
  writeFileSync(folder, "A file, where the folder should be");
  await after(0, backups);
  await after(HOUR / 2, backups);
  expect(log.error).toHaveBeenCalledTimes(1);
  expect(await backups.health()).toEqual({ isFailing: true, ageSeconds: undefined });
  rmSync(folder);
  mkdirSync(folder);
  await after(HOUR / 2, backups);
  expect(await backups.health()).toEqual({ isFailing: false, ageSeconds: expect.any(Number) });
});

test("a backup that does not read back, or is stopped, leaves no file and deletes none", async () => {
  const { db, folder, start, after, log } = await host();
  await after(0);
  await after(DAY);
  const good = readdirSync(folder);
  const stopped = start();
  await Promise.all([after(DAY, stopped), stopped.stop()]);
  expect([readdirSync(folder), log.error.mock.calls]).toEqual([good, []]);

  await db.sql(`UPDATE keyv SET value = '{"value":{"version":2,"id":"0123456789ab"}}' WHERE key = 'format'`);
  await after(DAY);
  expect([readdirSync(folder), log.error.mock.calls.length]).toEqual([good, 1]);
});

test("a backup that is under way is interrupted by a stop", async () => {
  const { database, folder, start, after, log } = await host();
  const value = resting(7);
  await writeRows(
    database,
    Array.from({ length: 20_000 }, (_, number) => ({ key: `player:2:${number}`, value })),
  );
  const backups = start();
  const backingUp = after(0, backups);
  await vi.waitUntil(() => readdirSync(folder).length > 0, { interval: 5, timeout: 20_000 });
  backups.stop();
  await backingUp;
  expect([readdirSync(folder), log.error.mock.calls]).toEqual([[], []]);
});
