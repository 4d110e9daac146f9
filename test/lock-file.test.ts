import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/process.ts";

const lockText = readFileSync("package-lock.json", "utf8");

test("the lock file spares Node 22 a build of SQLite", () => {
  const { gypfile } = JSON.parse(lockText).packages["node_modules/better-sqlite3"];
  expect(gypfile, 'Run "npm run dependencies" to put the mark back').toBe(false);
});

test("the mark that npm drops is put back, and nothing else changes", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package-lock.json"), lockText.replace(/,\s+"gypfile": false/, ""));
  execFileSync(process.execPath, [resolve("scripts/mark-lock-file.js")], { cwd });
  expect(readFileSync(join(cwd, "package-lock.json"), "utf8")).toBe(lockText);
});

test("@keyv/postgres is pinned, because Pips replaces a private part of it", () => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).dependencies["@keyv/postgres"]).toMatch(/^\d+\.\d+\.\d+$/);
});
