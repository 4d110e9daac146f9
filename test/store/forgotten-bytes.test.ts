import { existsSync, readFileSync, statSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { openSnapshot } from "../../src/store/connect.ts";
import { writeRows } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { scratchSqlite } from "../support/databases.ts";
import { resting } from "../support/players.ts";

const NAME = "Zebulon";
const filesWithName = ({ path }) =>
  [path, `${path}-wal`].filter((file) => existsSync(file) && readFileSync(file).includes(NAME));

test("after a backup's reader has ended, the log shrinks and neither file holds a deleted name", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { address } = await scratchSqlite();
  const { database } = await openDatabase(address);
  onTestFinished(() => database.close());
  const write = (value) => writeRows(database, [{ key: "player:1:2", value }]);
  const aMinute = () => vi.advanceTimersByTime(60_000) && database.slice("", "~", 1);
  await write(resting(1, NAME));
  await aMinute();
  const reader = await openSnapshot(address);
  await reader.slice("", "~", 1);
  for (let pot = 2; pot < 30; pot++) await write(resting(pot, NAME));
  await write(undefined);
  await aMinute();
  expect(filesWithName(address)).toHaveLength(2);

  await reader.close();
  await aMinute();
  expect([filesWithName(address), statSync(`${address.path}-wal`).size]).toEqual([[], 0]);
});

test("closing the database leaves no overwritten name, even beside another connection", async () => {
  const { address, sql } = await scratchSqlite();
  const { database } = await openDatabase(address);
  await sql("SELECT 1 FROM keyv");
  for (const name of [NAME, ""]) await writeRows(database, [{ key: "log:1", value: `${name} of a log`.repeat(9000) }]);
  await database.close();
  expect(filesWithName(address)).toEqual([]);
});
