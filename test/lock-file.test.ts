import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the lock file spares Node 22 a build of SQLite (see .npmrc)", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(packages["node_modules/better-sqlite3"].gypfile).toBe(false);
});
