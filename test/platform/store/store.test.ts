import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { FORMATS } from "../../../src/app/features.ts";
import { MIGRATIONS } from "../../../src/app/migrations/index.ts";
import { Admission, WAITING_IN_ALL } from "../../../src/platform/discord/interactions/admission.ts";
import { RecordCache } from "../../../src/platform/store/cache.ts";
import { ROWS_A_WRITE, slices, writeRows } from "../../../src/platform/store/database.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { StoreError, TooSlow } from "../../../src/platform/store/errors.ts";
import { FORMAT_VERSION } from "../../../src/platform/store/format.ts";
import { BatchedRecords } from "../../../src/platform/store/migrate.ts";
import { openDatabase } from "../../../src/platform/store/open.ts";
import { Store } from "../../../src/platform/store/store.ts";
import { onBothDatabases } from "../../support/databases.ts";

const slot = (key) => ({ key, schema: z.number() });
const increase = (store, keys, deadline = new Deadline()) =>
  store.update(keys.map(slot), deadline, async (draft) => {
    for (const key of keys) draft.write(slot(key), ((await draft.read(slot(key))) ?? 0) + 1);
  });

async function open(db) {
  const { database } = await openDatabase(FORMATS, db.address);
  onTestFinished(() => database.close());
  return { database, store: new Store(database), stored: (key) => new Store(database).read(slot(key)) };
}

onBothDatabases("the store suite", (scratch) => {
  test("updates of overlapping records neither lose a change nor deadlock", async () => {
    const { store, stored } = await open(await scratch());
    const crowd = Array.from({ length: 300 }, (_, at) => [["a", "b"], ["b", "a"], [`c${at}`]][at % 3]);
    await Promise.all(crowd.map((keys) => increase(store, keys)));
    expect(await Promise.all(["a", "b", "c299"].map(stored))).toEqual([200, 200, 1]);
  });

  test("all that one write holds lands together or not at all", async () => {
    const db = await scratch();
    const { store, stored } = await open(db);
    const keys = Array.from({ length: ROWS_A_WRITE }, (_, at) => `k${at}`);
    await db.refuseWrites(keys.at(-1));
    const deadline = new Deadline();
    await expect(increase(store, keys, deadline)).rejects.toThrow(StoreError);
    expect([await stored("k0"), await store.read(slot("k0")), deadline.mayHaveWritten]).toEqual([
      undefined,
      undefined,
      false,
    ]);
  });

  test("an update's writes and deletions land together or not at all", async () => {
    const db = await scratch();
    const { store, stored } = await open(db);
    await increase(store, ["from"]);
    const move = (deadline) =>
      store.update([slot("from"), slot("to")], deadline, async (draft) => {
        draft.write(slot("to"), 1);
        draft.delete(slot("from"));
      });
    const both = async () => [await stored("from"), await stored("to"), await store.read(slot("from"))];
    for (const [refuse, allow] of [
      [() => db.refuseWrites("to"), db.allowWrites],
      [db.refuseDeletions, db.allowDeletions],
    ]) {
      await refuse();
      const deadline = new Deadline();
      await expect(move(deadline)).rejects.toThrow(StoreError);
      expect([await both(), deadline.mayHaveWritten]).toEqual([[1, undefined, 1], false]);
      await allow();
    }
    await move(new Deadline());
    expect(await both()).toEqual([undefined, 1, undefined]);
  });

  test("within an update, the last change to a record counts", async () => {
    const { store, stored } = await open(await scratch());
    await store.update([slot("a"), slot("b")], new Deadline(), async (draft) => {
      draft.delete(slot("a"));
      draft.write(slot("a"), 1);
      draft.write(slot("b"), 2);
      draft.delete(slot("b"));
    });
    expect(await Promise.all(["a", "b"].map(stored))).toEqual([1, undefined]);
  });

  test("an update of more records than one statement holds lands whole or not at all", async () => {
    const db = await scratch();
    const { store, stored } = await open(db);
    const keys = Array.from({ length: 600 }, (_, at) => `k${at}`);
    await increase(store, keys);
    await db.refuseWrites("k599");
    await expect(increase(store, keys)).rejects.toThrow(StoreError);
    expect(await Promise.all(["k0", "k599"].map(stored))).toEqual([1, 1]);
  });

  test("a migration reads its own changes, and scans each key once while it rewrites them", async () => {
    const db = await scratch();
    const { database, store, stored } = await open(db);
    await increase(
      store,
      Array.from({ length: 300 }, (_, at) => `k:${at}`),
    );
    await db.sql("UPDATE keyv SET value = '{' WHERE key = 'k:7'");
    const unreadable = [];
    await database.transaction(async (rows) => {
      const records = new BatchedRecords(rows);
      for await (const { key, value } of records.scan("k:")) {
        if (value === undefined) unreadable.push(key);
        else await records.write(key, value + 1);
        await records.write("seen", ((await records.read("seen")) ?? 0) + 1);
      }
      await records.delete("k:1");
      expect([await records.read("k:0"), await records.read("k:1")]).toEqual([2, undefined]);
      await records.flush();
    });
    expect(await Promise.all(["seen", "k:1", "k:299"].map(stored))).toEqual([300, undefined, 2]);
    expect(unreadable).toEqual(["k:7"]);
  });

  test("an update that throws, or whose deadline ran out, writes nothing", async () => {
    const { store, stored } = await open(await scratch());
    const deadline = new Deadline();
    const writeThen = (next) => store.update([slot("a")], deadline, async (draft) => next(draft.write(slot("a"), 1)));
    await expect(writeThen(() => Promise.reject(new Error("no")))).rejects.toThrow("no");
    await expect(writeThen(() => deadline.abandon())).rejects.toThrow(TooSlow);
    await expect(increase(store, ["a"], new Deadline(0))).rejects.toThrow(TooSlow);
    expect(await stored("a")).toBeUndefined();
  });

  test("commits are synced, whatever the database's own default", async () => {
    const db = await scratch();
    if (db.server) await db.sql(`ALTER DATABASE ${db.name} SET synchronous_commit = off`);
    const { database } = await open(db);
    const [setting] = await database.keyv.store.query(db.server ? "SHOW synchronous_commit" : "PRAGMA synchronous");
    expect(setting).toEqual(db.server ? { synchronous_commit: "on" } : { synchronous: 2 });
  });

  test("a range of keys holds its own and no neighbour's, in any collation", async () => {
    const db = await scratch();
    if (db.server) {
      await db.sql("CREATE DATABASE english TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en-u-ka-shifted'");
      db.address.url = db.url.replace(db.name, "english");
    }
    const { database } = await open(db);
    const own = Array.from({ length: 300 }, (_, at) => `p:12:${at}`).sort();
    for (const key of [...own, "p:1:25", "p:123:4", "q:12:1"]) await writeRows(database, [{ key, value: 1 }]);
    const found = [];
    for await (const rows of slices(database, "p:12:")) found.push(...rows.map(({ key }) => key));
    expect(found).toEqual(own);
  });
});

test("every earlier format has its migration", () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
});

test("a read that a write overtook is not kept, and the cache is bounded", async () => {
  const cache = new RecordCache();
  const overtaken = cache.get("a", async () => "old");
  cache.set("a", "new");
  await overtaken;
  expect(await cache.get("a", async () => "loaded")).toBe("new");
  for (let key = 0; key < 5000; key++) cache.set(String(key), key);
  expect(await cache.get("a", async () => "loaded")).toBe("loaded");
});

test("a flood from many players is bounded too", async () => {
  const admission = new Admission();
  for (let user = 0; user < WAITING_IN_ALL; user++) admission.admit(String(user), () => new Promise(() => {}));
  await expect(admission.admit("another", async () => "played")).rejects.toThrow(/too.busy/);
  for (let id = 0; id < 30_000; id++) admission.isRepeat(String(id));
  expect([admission.isRepeat("29999"), admission.isRepeat("0")]).toEqual([true, false]);
});
