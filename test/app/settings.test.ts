import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadEnvironment, readSettings } from "../../src/app/settings.ts";
import { scratchFolder } from "../support/process.ts";

test("shard settings, as people type them", () => {
  const shards = (SHARD_COUNT, SHARD_IDS) => readSettings({ DISCORD_TOKEN: "t", SHARD_COUNT, SHARD_IDS }).shards;
  for (const typed of ["0,1", "1, 0", "0 1", "0;1;", "[0,1]", "0,1,1"])
    expect(shards("4", typed)).toEqual({ count: 4, ids: [0, 1] });
  expect(shards("2")).toEqual({ count: 2, ids: [0, 1] });
  expect(() => shards(undefined, "0")).toThrow(/needs SHARD_COUNT/);
  for (const typed of ["0", "two", "1.5"]) expect(() => shards(typed)).toThrow(/SHARD_COUNT is not/);
  for (const typed of ["4", "-1", ",", "0-1"]) expect(() => shards("4", typed)).toThrow(/from 0 to 3/);
});

const windowsText = "\ufeffDISCORD_TOKEN=abc.def\r\nDATABASE_URL=sqlite://pots.sqlite\r\n";
test.each([
  ["Notepad's UTF-8", Buffer.from(windowsText)],
  ["PowerShell's UTF-16", Buffer.from(windowsText, "utf16le")],
  [
    "loose typing",
    Buffer.from('discord_token = "Bot abc.def" \n DATABASE_URL= SQLite://pots.sqlite \nDISCORD_API_URL='),
  ],
])(".env in %s", (_, bytes) => {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, bytes);
  expect(readSettings(loadEnvironment(file, {}))).toMatchObject({
    token: "abc.def",
    database: { path: join(process.cwd(), "pots.sqlite") },
    apiUrl: "https://discord.com/api",
  });
  expect(readSettings(loadEnvironment(file, { DISCORD_TOKEN: "xyz" })).token).toBe("xyz");
});
