import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Readable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { backupText, readBackup } from "../../src/platform/backup/file.ts";
import { succeed } from "../support/backups.ts";
import { scratchPostgres, scratchSqlite, worldOn } from "../support/databases.ts";
import { potOf } from "../support/messages.ts";
import { one, resting } from "../support/players.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { until } from "../support/process.ts";
import { expectStop } from "../support/world.ts";

const frozen = readFileSync(resolve("test/fixtures/format-1.jsonl"), "utf8");
const [header, record] = frozen.split(/(?<=\n)/);
const presence = [{ key: "presence:1" }, {}];
const markOf = async ({ db }) =>
  JSON.parse((await db.sql("SELECT value FROM keyv WHERE key = 'format'"))[0].value).value;

function restoreFrom(world, bytes) {
  const run = world.run(["restore", "-"]);
  run.child.stdin.end(bytes);
  return run;
}

test("a daily backup is made unasked, and a host who starts afresh is told how to restore it", async () => {
  const world = await worldOn(scratchSqlite, [one, resting(7)]);
  const BACKUP_DIR = join(world.folder, "elsewhere");
  const bot = await world.start({ BACKUP_DIR });
  await until(() => bot.output.includes("Saved the daily backup"), 60_000);
  await bot.stop();
  const file = join(BACKUP_DIR, readdirSync(BACKUP_DIR)[0]);
  expect(file).toContain((await markOf(world)).id);

  const next = await worldOn(scratchSqlite, presence);
  expect((await next.start({ BACKUP_DIR })).output).toContain(`pips restore ${file}`);
  await next.bot.stop();
  await expectStop(next.run(["backup", file]), /is empty.*kept/);
  await succeed(next.run(["restore", file]));
  expect(await markOf(next)).toEqual(await markOf(world));
  expect((await next.start({ BACKUP_DIR })).output).not.toContain("pips restore");
  expect(potOf(await next.say(one, "dice start"))).toBe(7);
}, 90_000);

describe.skipIf(lacksPostgres("daily backups by two processes"))("on PostgreSQL", () => {
  test("of two processes with different folders, one makes the backups", async () => {
    const world = await worldOn(scratchPostgres, [one, resting(7)]);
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

describe("a plain backup with a name that is not ASCII", () => {
  const read = (bytes) =>
    readBackup(FORMATS, { name: "It", bytes: Readable.from([Buffer.from(bytes)]) }, async () => {});
  const entry = frozen.split("\n").find((line) => line.includes('"pot":1250'));
  const entries = [JSON.parse(entry.replace(/"name":"[^"]*"/, '"name":"José あ"'))];
  const written = async () => (await Readable.from(backupText(1, Readable.from([entries]))).toArray()).join("");
  const through = (page) => (text) => new TextDecoder(page).decode(Buffer.from(text)).replaceAll("\n", "\r\n");

  test.each([
    ["Windows-1252", through("windows-1252")],
    ["code page 866, with a byte-order mark", (text) => `\ufeff${through("ibm866")(text)}`],
    ["code page 932, which swallows a quote", (text) => text.replace('é あ"', "ﾃｩ 縺・")],
    ["ASCII", (text) => text.replace(/\P{ASCII}/gu, "?")],
  ])("is refused after %s, with re-encoding as the likely cause", async (_, change) => {
    const text = await written();
    await read(text);
    await expect(read(change(text))).rejects.toThrow(/likely.*re-encoded.*PowerShell/);
  });

  test("is not blamed on re-encoding when it is cut short or has lost a line", async () => {
    const text = await written();
    for (const broken of [text.slice(0, text.indexOf("あ")), text.replace(/\n.*/, "")])
      await expect(read(broken)).rejects.toThrow(/^(?!.*re-encoded).*damaged/s);
  });
});

test.each(["SIGKILL", "SIGINT"])("after %s, a restore that has read nothing yet keeps the bot out", async (signal) => {
  const world = await worldOn(scratchSqlite);
  const run = world.run(["restore", "-"]);
  await until(async () => (await markOf(world)).restoring);
  await run.stop(signal);
  await expectStop(world.run(), /interrupted/);
});

test.each([
  ["zeros", Buffer.from(header), Buffer.alloc(65_536), /more than 16 MB/],
  ["gzipped zeros", gzipSync(header), gzipSync(Buffer.alloc(1e6)), /more than 16 MB/],
  ["gzipped blank lines", gzipSync(header), gzipSync("\n".repeat(1e6)), /blank lines/],
  ["gzipped records", gzipSync(header), gzipSync(record.repeat(100)), /damaged at line 3/],
  ["gzips of nothing", gzipSync(header), Buffer.concat(Array(3000).fill(gzipSync(""))), /without any text/],
])("a backup's start followed by endless %s is refused", async (_, start, rest, words) => {
  function* endless() {
    for (yield start; ; ) yield rest;
  }
  await expect(readBackup(FORMATS, { name: "It", bytes: Readable.from(endless()) }, async () => {})).rejects.toThrow(
    words,
  );
});
