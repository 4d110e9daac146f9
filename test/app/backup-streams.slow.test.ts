import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { succeed } from "../support/backups.ts";
import { onPostgres, realWorldOn, scratchPostgres, scratchSqlite, worldOn } from "../support/databases.ts";
import { potOf } from "../support/messages.ts";
import { one, resting } from "../support/players.ts";
import { until } from "../support/process.ts";
import { expectStop } from "../support/world.ts";

const frozen = readFileSync(resolve("test/fixtures/format-1.jsonl"), "utf8");
const presence = [{ key: "presence:1" }, {}];
const markOf = async ({ db }) =>
  JSON.parse((await db.sql("SELECT value FROM keyv WHERE key = 'format'"))[0].value).value;

function restoreFrom(world, bytes) {
  const run = world.run(["restore", "-"]);
  run.child.stdin.end(bytes);
  return run;
}

test("a daily backup is made unasked, and a host who starts afresh is told how to restore it", async () => {
  const world = await realWorldOn(scratchSqlite, [one, resting(7)]);
  const BACKUP_DIR = join(world.folder, "elsewhere");
  const bot = await world.start({ BACKUP_DIR });
  await until(() => bot.output.includes("Saved the daily backup"), 60_000);
  await bot.stop();
  const file = join(BACKUP_DIR, readdirSync(BACKUP_DIR)[0]);
  expect(file).toContain((await markOf(world)).id);

  const next = await realWorldOn(scratchSqlite, presence);
  expect((await next.start({ BACKUP_DIR })).output).toContain(`pips restore ${file}`);
  await next.bot.stop();
  await expectStop(next.run(["backup", file]), /is empty.*kept/);
  await succeed(next.run(["restore", file]));
  expect(await markOf(next)).toEqual(await markOf(world));
  expect((await next.start({ BACKUP_DIR })).output).not.toContain("pips restore");
  expect(potOf(await next.say(one, "dice start"))).toBe(7);
}, 90_000);

onPostgres("daily backups by two processes", () => {
  test("of two processes with different folders, one makes the backups", async () => {
    const world = await realWorldOn(scratchPostgres, [one, resting(7)]);
    const start = (id) => world.start({ SHARD_COUNT: "2", SHARD_IDS: id, BACKUP_DIR: `of-${id}` });
    const [other, first] = [await start("1"), await start("0")];
    await until(() => first.output.includes("Saved the daily backup"), 60_000);
    expect(other.output).not.toMatch(/daily backup/i);
    expect(readdirSync(world.folder).filter((name) => name.startsWith("of-"))).toEqual(["of-0"]);
  }, 90_000);
});

test("a backup goes through gzip and pipes, with nothing else on standard output", async () => {
  const world = await worldOn(scratchSqlite);
  await succeed(restoreFrom(world, gzipSync(frozen)));
  expect((await markOf(world)).id).toMatch(/^\w{12}$/);
  for (const _ of ["made", "replaced"]) await succeed(world.run(["backup", "b.jsonl.gz"]));
  expect(gunzipSync(readFileSync(join(world.folder, "b.jsonl.gz"))).toString()).toContain('"pot":1250');

  await succeed(world.run(["backup", "-"], {}, ["sh", "-c", '"$@" | cat > plain.gz', "sh"]));
  expect(await succeed((await worldOn(scratchSqlite)).run(["restore", join(world.folder, "plain.gz")]))).toContain(
    "pots: 3",
  );
  expect(readdirSync(world.folder).sort()).toEqual(["b.jsonl.gz", "plain.gz"]);
});

test("a piped backup that is cut short restores nothing", async () => {
  const world = await worldOn(scratchSqlite);
  const before = await world.db.sql("SELECT * FROM keyv");
  await expectStop(restoreFrom(world, gzipSync(frozen).subarray(0, -4)), /cut short/);
  expect(await world.db.sql("SELECT * FROM keyv")).toEqual(before);
});

// PowerShell reads a program's output as text, and writes it out again: 5.1 as UTF-16, and 6 to 7.3 as UTF-8.
const redirected = (bytes, from, to) => Buffer.from(bytes.toString(from).replaceAll("\n", "\r\n"), to);
const asUtf16 = (bytes) => Buffer.concat([Buffer.from([0xff, 0xfe]), redirected(bytes, "latin1", "utf16le")]);

test.each([
  ["text as UTF-16", asUtf16(Buffer.from(frozen))],
  ["text as UTF-16, gzipped later", gzipSync(asUtf16(Buffer.from(frozen)))],
  ["gzip as UTF-16", asUtf16(gzipSync(frozen))],
  ["gzip as UTF-8, from a code page", redirected(gzipSync(frozen), "latin1", "utf8")],
  ["gzip as UTF-8, with replacement characters", redirected(gzipSync(frozen), "utf8", "utf8")],
])("a backup that PowerShell has re-encoded is refused with that cause: %s", async (_, bytes) => {
  await expectStop(restoreFrom(await worldOn(scratchSqlite), bytes), /re-encoded.*PowerShell.*pips backup FILE/s);
});

test.each(["SIGKILL", "SIGINT"])("after %s, a restore that has read nothing yet keeps the bot out", async (signal) => {
  const world = await worldOn(scratchSqlite);
  const run = world.run(["restore", "-"]);
  await until(async () => (await markOf(world)).restoring);
  await run.stop(signal);
  await expectStop(world.run(), /interrupted/);
});
