import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FORMAT_VERSION } from "../../src/platform/store/format.ts";
import { SqliteThread } from "../../src/platform/store/sqlite/thread.ts";
import { entries, formatOf, succeed } from "../support/backups.ts";
import { onBothDatabases, onPostgres, realWorldOn, scratchPostgres, scratchSqlite } from "../support/databases.ts";
import { expectRefusal, fields, potOf, rollOf } from "../support/messages.ts";
import { four, GUILD, manager, member, one, SECRET, three, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { expectStop } from "../support/world.ts";

const fixture = (name) => resolve("test/fixtures", name);
const everything = (world) => world.db.sql("SELECT key, value FROM keyv ORDER BY key");
const backupsOf = ({ backups }) =>
  existsSync(backups)
    ? readdirSync(backups)
        .filter((name) => !name.startsWith("pips-"))
        .map((name) => join(backups, name))
    : [];

/** A world whose database holds the rows of a frozen format-1 file. */
async function frozenWorld(scratch, name = "format-1") {
  const source = await scratchSqlite();
  copyFileSync(fixture(`${name}.sqlite`), source.address.path);
  const world = await realWorldOn(scratch);
  await world.db.sql("DELETE FROM keyv");
  for (const { key, value } of await source.sql("SELECT key, value FROM keyv")) await insert(world, key, value);
  const backups = join(world.db.server ? join(world.folder, "data") : dirname(world.db.address.path), "backups");
  return Object.assign(world, { backups });
}

const insert = (world, key, text) =>
  world.db.sql(`INSERT INTO keyv (key, value) VALUES ('${key}', '${text.replaceAll("'", "''")}')`);

/** Adds `count` copies of the second player to a server, as `member(1001)` and on. */
const addCrowd = (world, count, guildId = GUILD) =>
  world.db.sql(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
    INSERT INTO keyv (key, value) SELECT 'player:${guildId}:' || (${member(1000).id} + n), value
    FROM numbers, keyv WHERE key = 'player:${GUILD}:${two.id}'`);

/** Makes an upgrade stall at its last write, the format record. */
async function stallLastWrite({ db }) {
  if (db.server) {
    await db.sql("BEGIN; SELECT * FROM keyv WHERE key = 'format' FOR UPDATE");
    const waiters = "NOT granted AND locktype = 'transactionid'";
    return { isStalled: async () => (await db.locks(waiters)).length, release: () => db.sql("COMMIT") };
  }
  // The ballast spills into the write-ahead log, which shows from outside that the endless count has been reached.
  await db.sql("CREATE TABLE ballast (bytes)");
  await db.sql(`CREATE TRIGGER stall BEFORE UPDATE ON keyv WHEN NEW.key = 'format' BEGIN
    INSERT INTO ballast VALUES (zeroblob(100000000)); SELECT count(*) FROM keyv, keyv, keyv; END`);
  return {
    isStalled: () => statSync(`${db.address.path}-wal`).size > 70_000_000,
    release: () => db.sql("DROP TRIGGER stall"),
  };
}

/** Takes the locks that release 0.1.0 holds while it runs. Gives a way to let go of them. */
async function runEarlierRelease({ db }) {
  if (db.server) {
    await db.sql(`SELECT pg_advisory_lock_shared(${0x50495001}, 0), pg_advisory_lock(${0x50495003}, 1)`);
    return () => db.sql("SELECT pg_advisory_unlock_all()");
  }
  const thread = new SqliteThread();
  onTestFinished(() => thread.close());
  await thread.query(`${db.address.path}.lock`, "BEGIN EXCLUSIVE");
  return () => thread.close();
}

onBothDatabases("the upgrade tests", (scratch) => {
  test("a start upgrades format 1, after saving the backup that the earlier release would have made", async () => {
    const world = await frozenWorld(scratch);
    await insert(world, `seat:${GUILD}:${one.id}`, '{"value":{"tableId":"1"}}');
    const { output } = await world.start();
    const [file] = backupsOf(world);
    expect(output).toContain(`as ${file}. It will be deleted in 14 days`);
    expect(output).not.toContain("does not know");
    expect([formatOf(file), entries(file)]).toEqual([1, entries(fixture("format-1.jsonl"))]);
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(rollOf(await world.say(one, "dice bet", { amount: "10" }))).toMatchObject({ number: 2, pot: 1240 });

    expect((await world.restart()).output).not.toContain("Upgrading");
    expect(backupsOf(world)).toEqual([file]);
    expect(fields(await world.say(two, "dice start"))).toMatchObject({
      Pot: "$40",
      "Last game": expect.stringContaining("You quit"),
    });
  });

  test("a season's log can be undone after an upgrade", async () => {
    const world = await frozenWorld(scratch, "format-1-season");
    await world.start();
    expect(entries(backupsOf(world)[0])).toEqual(entries(fixture("format-1-season.jsonl")));
    const pots = () => Promise.all([one, two].map(async (who) => potOf(await world.say(who, "dice stats"))));
    expect(await pots()).toEqual([75, 75]);
    await world.say(manager, "pots undo", { entry: 7 });
    expect(await pots()).toEqual([900, 800]);
    // Their wait is stored as lasting until 2200, which no day does.
    expect(potOf(await world.say(four, "dice start"))).toBe(75);
  });

  test("damaged records stay damaged, and a key of no known kind is kept and reported", async () => {
    const world = await frozenWorld(scratch);
    await world.db.sql(`UPDATE keyv SET value = '{${SECRET}' WHERE key LIKE '%${one.id}'`);
    await world.db.sql(`UPDATE keyv SET value = replace(value, '"pot":40', '"pot":-40')`);
    await insert(world, "notes:1", '{"value":"mine"}');
    const { output } = await world.start();
    expect(output).toMatch(/Damaged records: 2.*left out of the backup: 1.*notes:1/s);
    const [file] = backupsOf(world);
    expect(entries(file).map(({ value }) => value?.pot ?? value)).toEqual([null, null, 1e12]);
    expect(readFileSync(file, "utf8") + output).not.toContain(SECRET);
    for (const who of [one, two]) expectRefusal(await world.say(who, "dice start"), /damaged/);
    expect(potOf(await world.say(three, "dice start"))).toBe(1e12);
    expect(await everything(world)).toContainEqual({ key: "notes:1", value: '{"value":"mine"}' });
  });

  test("if the backup cannot be saved, it stops and changes nothing", async () => {
    const world = await frozenWorld(scratch);
    await addCrowd(world, 3000);
    if (!world.db.server) await world.db.sql("PRAGMA wal_checkpoint(TRUNCATE)");
    const before = await everything(world);
    const fullDisk = ["sh", "-c", 'ulimit -f 256; exec "$@"', "sh"];
    await expectStop(world.run([], {}, fullDisk), /backup could not be saved first.*EFBIG/);
    expect(backupsOf(world)).toEqual([]);

    rmSync(world.backups, { recursive: true });
    writeFileSync(world.backups, "A file, where the folder should be");
    await expectStop(world.run(), /backup could not be saved first.*\nNothing was changed.*backups/);
    expect(await everything(world)).toEqual(before);
    expect(world.calls).toEqual([]);
  });

  test("beside a process of the earlier release it changes nothing, but can still make a backup", async () => {
    const world = await frozenWorld(scratch);
    const before = await everything(world);
    const stopEarlier = await runEarlierRelease(world);
    await expectStop(world.run([], { SHARD_COUNT: "2", SHARD_IDS: "0" }), /earlier release|another running Pips/);
    await succeed(world.run(["backup", "now.jsonl"]));
    const file = join(world.folder, "now.jsonl");
    expect([formatOf(file), entries(file)]).toEqual([1, entries(fixture("format-1.jsonl"))]);
    expect([await everything(world), backupsOf(world), world.calls]).toEqual([before, [], []]);
    await stopEarlier();
    expect((await world.start()).output).toContain("Upgraded");
  });

  test("kill -9 while it saves the backup, or while it migrates, changes nothing and piles up no files", async () => {
    const world = await frozenWorld(scratch);
    await addCrowd(world, 20_000);
    const before = JSON.stringify(await everything(world));
    const stall = await stallLastWrite(world);
    const killWhen = async (isUnderWay) => {
      const run = world.run();
      await until(isUnderWay, 60_000);
      await run.stop("SIGKILL");
      expect(run.output).not.toContain("Upgraded");
    };

    await killWhen(() => backupsOf(world).length > 0);
    expect(backupsOf(world)).toEqual([expect.stringMatching(/\.partial$/)]);
    await killWhen(stall.isStalled);
    await stall.release();
    const saved = backupsOf(world);
    expect(saved).toEqual([expect.stringMatching(/\.jsonl$/)]);
    expect(JSON.stringify(await everything(world)) === before).toBe(true);

    await world.start();
    expect(backupsOf(world)).toEqual(saved);
    expect(entries(saved[0])).toHaveLength(20_003);
    for (const number of [1001, 21_000]) expect(potOf(await world.say(member(number), "dice start"))).toBe(40);
    if (!world.db.server) expect(statSync(`${world.db.address.path}-wal`).size).toBeLessThan(1_000_000);
  });

  test("a migration that the database refuses changes nothing", async () => {
    const world = await frozenWorld(scratch);
    await addCrowd(world, 300);
    const before = await everything(world);
    await world.db.refuseWrites("format");
    await expectStop(world.run(), /did not finish.*\nNothing was lost/);
    expect(await everything(world)).toEqual(before);
  });

  test("the backup is deleted after 14 days, and no other file is", async () => {
    const world = await frozenWorld(scratch);
    await world.start();
    const [file] = backupsOf(world);
    const younger = join(world.backups, "before-format-3-0123456789ab.jsonl");
    const hostsOwn = join(world.backups, "pots.jsonl");
    for (const copy of [younger, hostsOwn]) copyFileSync(file, copy);
    for (const [path, days] of [
      [file, 14.01],
      [younger, 13.99],
      [hostsOwn, 400],
    ]) {
      const then = new Date(Date.now() - days * 86_400_000);
      utimesSync(path, then, then);
    }
    const bot = await world.restart();
    await until(() => bot.output.includes(`Deleted ${file}`));
    expect(backupsOf(world).sort()).toEqual([younger, hostsOwn]);
  });
});

test("a second upgrade, of other data, keeps the first one's backup", async () => {
  const world = await frozenWorld(scratchSqlite);
  await world.start();
  await world.bot.stop();
  await world.db.sql("DELETE FROM keyv");
  await insert(world, "format", '{"value":{"version":1}}');
  await world.start();
  expect(
    backupsOf(world)
      .map((file) => entries(file).length)
      .sort(),
  ).toEqual([0, 3]);
});

onPostgres("the upgrade by two processes", () => {
  test("of two processes that start at once, one upgrades, however slowly, and both play", async () => {
    const world = await frozenWorld(scratchPostgres);
    const nextShard = String(BigInt(GUILD) + (1n << 22n));
    await addCrowd(world, 300, nextShard);
    const stall = await stallLastWrite(world);
    const bots = ["0", "1"].map((SHARD_IDS) => world.run([], { SHARD_COUNT: "2", SHARD_IDS }));
    const saying = (words) => bots.filter(({ output }) => output.includes(words)).length;
    // Longer than either timeout that a statement has during play.
    const stalled = "wait_event = 'transactionid' AND now() - query_start > '9 s'";
    await until(async () => saying("Waiting for another") === 1 && (await world.db.locks(stalled)).length, 40_000);
    await stall.release();
    await until(() => saying("Pips is ready") === 2);

    expect([saying("Upgraded"), saying("are refused"), backupsOf(world).length]).toEqual([1, 0, 1]);
    expect(potOf(await world.say(two, "dice start"))).toBe(40);
    expect(potOf(await world.say(member(1001, { guildId: nextShard }), "dice start"))).toBe(40);
    expect(await everything(world)).toContainEqual({
      key: "format",
      value: expect.stringContaining(`{"version":${FORMAT_VERSION},"id":"`),
    });
  });
});
