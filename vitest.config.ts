import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const failOnSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const { fullName } of skipped) console.error(`Skipped, which PIPS_NO_SKIPS forbids: ${fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};

const says = (pattern) => (file) => pattern.test(readFileSync(file, "utf8"));
const isSlow = (file) => file.endsWith(".slow.test.ts");
const hasSlowPart = says(/onBothDatabases|onPostgres|support\/slow\.ts/);
const mocksModules = says(/vi\.mock\(/);
const allFiles = readdirSync("test", { recursive: true })
  .map((name) => `test/${name.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts"));

export default defineConfig(({ mode }) => {
  const isSlowRun = mode === "slow";
  const files = allFiles.filter((file) => (isSlowRun ? isSlow(file) || hasSlowPart(file) : !isSlow(file)));
  const project = (name, isolate) => ({
    test: {
      name,
      isolate,
      include: files.filter((file) => mocksModules(file) === isolate),
      env: { PIPS_SLOW: isSlowRun ? "1" : "", NODE_ENV: "test" },
      // Many tests start the real bot, a database or a browser. These limits only catch a hang.
      testTimeout: 90_000,
      hookTimeout: 90_000,
    },
  });
  return {
    test: {
      // Loading the bot takes longer than most files' tests, so files share their modules unless they mock one.
      projects: [project("shared", false), project("isolated", true)],
      globalSetup: isSlowRun ? ["test/support/cluster.ts"] : [],
      reporters: process.env.PIPS_NO_SKIPS ? ["default", failOnSkips] : ["default"],
      maxWorkers: 2,
    },
  };
});
