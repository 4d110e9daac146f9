import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { backupText, readBackup } from "../../src/platform/backup/file.ts";

const frozen = readFileSync(resolve("test/fixtures/format-1.jsonl"), "utf8");
const [header, record] = frozen.split(/(?<=\n)/);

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
