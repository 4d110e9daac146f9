import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, scratchFolder } from "../support/process.ts";

/** Runs the entry file as this version of Node, with nothing but its check and a `main.js` that says when it is loaded. */
function runAs(version) {
  const folder = scratchFolder();
  for (const file of ["cli.js", "check-node.js"]) copyFileSync(join(CLI, "..", file), join(folder, file));
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  mkdirSync(join(folder, "app"));
  writeFileSync(join(folder, "app", "main.js"), 'console.log("loaded")');
  writeFileSync(join(folder, "as.cjs"), `Object.defineProperty(process.versions, "node", { value: "${version}" })`);
  return spawnSync(process.execPath, ["--require", "./as.cjs", "cli.js"], { cwd: folder, encoding: "utf8" });
}

test.each(["18.20.4", "20.9.0", "20.18.3"])("Node %s gets a sentence before anything is loaded", (version) => {
  const stderr = expect.stringContaining(`Pips needs Node 20.19 or later, and this is Node ${version}.`);
  expect(runAs(version)).toMatchObject({ status: 1, stdout: "", stderr });
});

test.each(["20.19.0", "22.12.0"])("Node %s runs Pips", (version) => {
  expect(runAs(version)).toMatchObject({ status: 0, stdout: "loaded\n" });
});
