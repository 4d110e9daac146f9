import { createReadStream, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { badgeRecords } from "../../src/features/servers/badges.ts";
import { backUp } from "../../src/platform/backup/backup.ts";
import { backupText } from "../../src/platform/backup/file.ts";
import { restore } from "../../src/platform/backup/restore.ts";
import { FORMAT_VERSION } from "../../src/platform/store/format.ts";
import { entries, formatOf, restoreHere, succeed } from "../support/backups.ts";
import {
  onBothDatabases,
  onPostgres,
  scratchPostgres,
  scratchSqlite,
  startWorldOn,
  worldOn,
} from "../support/databases.ts";
import { expectRefusal, fields, potOf } from "../support/messages.ts";
import { four, manager, member, one, playing, resting, SECRET, three, two } from "../support/players.ts";
import { slowTest } from "../support/slow.ts";
import { createRealWorld, createWorld, expectStop } from "../support/world.ts";

const FROZEN = resolve("test/fixtures/format-1");
const crowd = Array.from({ length: 400 }, (_, number) => [member(number), resting(number)]);
const sourceOf = (name) => ({ name, bytes: createReadStream(name) });
const potsIn = (file) => entries(file).flatMap(({ key, value }) => (key.startsWith("player:") ? [value.pot] : []));

onBothDatabases("the backup tests", (scratch) => {
  test("a backup of a running bot holds no live secret, and restores pots but not games", async () => {
    const world = await startWorldOn(scratch, [one, playing(900)], [two, playing(70)], [three, playing(5)]);
    await world.db.sql(`UPDATE keyv SET value = '{${SECRET}' WHERE key LIKE '%${three.id}'`);
    await world.say(one, "dice bet", { amount: "100" });
    expect(await succeed(world.run(["backup", "pots.jsonl"]))).toMatch(/pots: 2.*\n.*Damaged records: 1/);
    const file = join(world.folder, "pots.jsonl");
    expect(readFileSync(file, "utf8")).not.toContain(SECRET);

    const next = await worldOn(scratch);
    expect(await succeed(next.run(["restore", file]))).toContain("pots: 2");
    await next.start();
    expectRefusal(await next.say(one, "dice bet", { amount: "1" }), /no game/);
    expect(potOf(await next.say(one, "dice start"))).toBe(800);
    expectRefusal(await next.say(three, "dice start"), /damaged/);
  });

  test("a backup is one snapshot", async () => {
    const world = await worldOn(scratch, ...crowd);
    const file = join(world.folder, "pots.jsonl");
    // The backup waits for this after its first slice, so the rest is read from a database that has been emptied.
    await backUp(FORMATS, world.db.address, file, { progress: () => world.db.sql("DELETE FROM keyv") });
    expect(await world.db.sql("SELECT key FROM keyv")).toEqual([]);
    expect(potsIn(file)).toEqual(crowd.map(([, { pot }]) => pot));
  });

  slowTest("a backup names a key that it does not know, and does without a damaged table", async () => {
    const strangers = [
      [{ key: "notes:1" }, "mine"],
      [{ key: "table:1:2" }, "damaged"],
    ];
    const world = await worldOn(scratch, [one, resting(7)], ...strangers);
    const output = await succeed(world.run(["backup", "pots.jsonl"]));
    expect(output).toMatch(/Records: 1,.*\n.*left out of the backup: 1. The first is "notes:1"/);
  });

  slowTest("a restore of format 1 that stops before its migration ends never passes for complete", async () => {
    const world = await worldOn(scratch);
    const watcher = { progress: (doing) => doing === "Restoring" && world.db.refuseWrites("format") };
    const [{ value }] = entries(`${FROZEN}.jsonl`);
    const players = crowd.slice(0, 200).map(([who]) => ({ key: `player:${who.guildId}:${who.id}`, value }));
    const file = join(world.folder, "old.jsonl");
    await writeFile(file, backupText(1, [players]));
    await expect(restore(FORMATS, world.db.address, sourceOf(file), watcher)).rejects.toThrow(/did not finish/);
    await world.db.allowWrites();
    expect(await world.db.sql("SELECT key FROM keyv")).toHaveLength(201);
    await expectStop(world.run(), /interrupted/);
  });

  slowTest("restore refuses a store in use, and one that holds data", async () => {
    const world = await startWorldOn(scratch, [one, resting(7)]);
    await expectStop(world.run(["restore", `${FROZEN}.jsonl`]), /in use/);
    await world.bot.stop();
    await expectStop(world.run(["restore", `${FROZEN}.jsonl`]), /already holds data.*\nTo set it aside/);
    await world.start();
    expect(potOf(await world.say(one, "dice start"))).toBe(7);
  });

  slowTest("an interrupted restore never passes for complete, and can be run again", async () => {
    const source = await worldOn(scratchSqlite, ...crowd);
    await succeed(source.run(["backup", "big.jsonl"]));
    const world = await worldOn(scratch);
    const stopper = new AbortController();
    const watcher = { signal: stopper.signal, progress: (doing) => doing === "Restoring" && stopper.abort() };
    await expect(
      restore(FORMATS, world.db.address, sourceOf(join(source.folder, "big.jsonl")), watcher),
    ).rejects.toThrow(/did not finish/);
    await expectStop(world.run(), /interrupted/);
    await expectStop(world.run(["backup", "half.jsonl"]), /interrupted/);

    await succeed(world.run(["restore", `${FROZEN}.jsonl`]));
    await succeed(world.run(["backup", "again.jsonl"]));
    const again = join(world.folder, "again.jsonl");
    expect([formatOf(again), potsIn(again)]).toEqual([FORMAT_VERSION, [1250, 40, 1e12]]);
  });
});

onPostgres("the move between databases", () => {
  test("data moves from SQLite to PostgreSQL and back unchanged", async () => {
    const world = await worldOn(scratchSqlite, ...crowd);
    await succeed(world.run(["backup", "0.jsonl"]));
    for (const [at, scratch] of [scratchPostgres, scratchSqlite].entries()) {
      const env = { DATABASE_URL: (await scratch()).url };
      await succeed(world.run(["restore", `${at}.jsonl`], env));
      await succeed(world.run(["backup", `${at + 1}.jsonl`], env));
    }
    expect(entries(join(world.folder, "2.jsonl"))).toEqual(entries(join(world.folder, "0.jsonl")));
  });
});

test("badges come back from a backup, in the order of earning", async () => {
  const source = await worldOn(scratchSqlite, [badgeRecords.at(one.guildId, one.id), ["week", "triple"]]);
  const file = join(source.folder, "pots.jsonl");
  await backUp(FORMATS, source.db.address, file, { progress() {} });
  const world = await worldOn(scratchSqlite);
  await restoreHere(world.db, file);
  await world.start();
  expect(fields(await world.say(one, "profile")).Badges).toMatch(/^2 of .*Week.*Triple$/);
});

slowTest("a line separator in a name stays within its line", async () => {
  const world = await worldOn(scratchSqlite, [one, resting(5, "a\u2028b\u2029c\n")]);
  await succeed(world.run(["backup", "pots.jsonl"]));
  const file = join(world.folder, "pots.jsonl");
  expect(readFileSync(file, "utf8").match(/^.+$/gm)).toHaveLength(3);
  expect(entries(file)[0].value.name).toBe("a\u2028b\u2029c\n");
});

slowTest("a failed backup leaves no partial file, and harms no other", async () => {
  const world = await createWorld();
  await expectStop(world.run(["backup", "pots.jsonl"]), /no database at/);
  await world.seed(...crowd);
  await succeed(world.run(["backup", "pots.jsonl"]));
  const before = readFileSync(join(world.folder, "pots.jsonl"));
  await expectStop(
    world.run(["backup", "pots.jsonl"], {}, ["sh", "-c", 'ulimit -f 80; exec "$@"', "sh"]),
    /No backup.*EFBIG/,
  );
  await expectStop(world.run(["backup", "data/pips.sqlite"]), /is not a Pips backup/);
  await expectStop(world.run(["backup", "nowhere/pots.jsonl"]), /No backup/);
  await expectStop(world.run(["restore", "data"]), /is a folder/);
  await expectStop(
    world.run(["backup", "pots.jsonl"], { DATABASE_URL: (await worldOn(scratchSqlite)).db.url }),
    /is empty.*kept/,
  );
  const stopped = { progress() {}, signal: AbortSignal.abort() };
  await expect(
    backUp(FORMATS, { kind: "sqlite", path: world.file }, join(world.folder, "new.jsonl"), stopped),
  ).rejects.toThrow(/interrupted/);
  expect(readdirSync(world.folder).sort()).toEqual(["data", "pots.jsonl"]);
  expect(readFileSync(join(world.folder, "pots.jsonl"))).toEqual(before);
});

const frozen = readFileSync(`${FROZEN}.jsonl`, "utf8");
slowTest.each([
  ["cut between lines", frozen.replace(/.*\n$/, ""), /cut short/],
  ["cut within a line", frozen.slice(0, 300), /cut short or damaged at line 2/],
  ["with a changed pot", frozen.replace('"pot":', '"pot":1'), /checksum/],
  ["with a line missing", frozen.replace(/\n.*/, ""), /checksum/],
  ["with more after its end", frozen + frozen, /damaged at line/],
  ["of a newer format", frozen.replace('"format":1', '"format":99'), /newer format/],
  ["that is empty", "", /not a Pips backup/],
])("restore refuses a file %s, and leaves the database empty", async (_, text, words) => {
  const world = await createRealWorld();
  writeFileSync(join(world.folder, "bad.jsonl"), text);
  await expectStop(world.run(["restore", "bad.jsonl"]), words);
  expect((await world.start()).output).toContain("Made a new, empty database");
});

describe("format 1 restores whole", () => {
  test("a frozen season's backup", async () => {
    const world = await worldOn(scratchSqlite);
    await restoreHere(world.db, `${FROZEN}-season.jsonl`);
    await world.start();
    const pots = () => Promise.all([one, two].map(async (who) => potOf(await world.say(who, "dice stats"))));
    expect(await pots()).toEqual([75, 75]);
    await world.say(manager, "pots undo", { entry: 7 });
    expect(await pots()).toEqual([900, 800]);
    // Their wait is stored as lasting until 2200, which no day does.
    expect(potOf(await world.say(four, "dice start"))).toBe(75);
  });

  test("the frozen backup, even after Windows has saved it", async () => {
    const world = await worldOn(scratchSqlite);
    writeFileSync(join(world.folder, "saved.jsonl"), `\ufeff${frozen.replaceAll("\n", "\r\n")}\r\n`);
    await restoreHere(world.db, join(world.folder, "saved.jsonl"));
    await world.start();
    expect(potOf(await world.say(one, "dice start"))).toBe(1250);
    expect(fields(await world.say(two, "dice start"))).toMatchObject({
      Pot: "$40",
      "Last game": expect.stringContaining("You quit"),
    });
  });
});
