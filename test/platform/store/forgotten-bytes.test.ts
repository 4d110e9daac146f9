import { existsSync, readFileSync, statSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { FORMATS } from "../../../src/app/features.ts";
import { openSnapshot } from "../../../src/platform/store/connect.ts";
import { writeRows } from "../../../src/platform/store/database.ts";
import { openDatabase } from "../../../src/platform/store/open.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { resting } from "../../support/players.ts";
import { slowTest } from "../../support/slow.ts";

const NAME = "Zebulon";
const filesWithName = ({ path }) =>
  [path, `${path}-wal`].filter((file) => existsSync(file) && readFileSync(file).includes(NAME));

test("after a backup's reader has ended, the log shrinks and neither file holds a deleted name", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { address } = await scratchSqlite();
  const { database } = await openDatabase(FORMATS, address);
  onTestFinished(() => database.close());
  const write = (value) => writeRows(database, [{ key: "player:1:2", value }]);
  async function aMinute() {
    vi.advanceTimersByTime(60_000);
    // The thread answers in order, and a scrub is a few questions, each after the last one's answer.
    for (let turn = 0; turn < 10; turn++) await database.slice("", "~", 1);
  }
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
  const { database } = await openDatabase(FORMATS, address);
  await sql("SELECT 1 FROM keyv");
  for (const name of [NAME, ""]) await writeRows(database, [{ key: "log:1", value: `${name} of a log`.repeat(9000) }]);
  await database.close();
  expect(filesWithName(address)).toEqual([]);
});

slowTest("no stray copy of a forgotten name stays, after much play has moved rows between pages", async () => {
  const { address } = await scratchSqlite();
  const { database } = await openDatabase(FORMATS, address);
  let seed = 1;
  function below(limit) {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  }
  for (let batch = 0; batch < 400; batch++) {
    const ids = new Set(Array.from({ length: 100 }, () => below(3000)));
    const value = (id) => (id % 10 ? NAME : "Someone").repeat(10 + below(90));
    await writeRows(
      database,
      [...ids].map((id) => ({ key: `player:1:${id}`, value: value(id) })),
    );
  }
  const forgotten = Array.from({ length: 3000 }, (_, id) => id).filter((id) => id % 10);
  await database.writeAndDelete(
    [],
    forgotten.map((id) => `player:1:${id}`),
  );
  database.eraseDeleted();
  await database.close();
  expect(filesWithName(address)).toEqual([]);
});
