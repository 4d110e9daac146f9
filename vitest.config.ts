import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const failOnSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const { fullName } of skipped) console.error(`Skipped, which PIPS_NO_SKIPS forbids: ${fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};

/** The slow run takes the files that are slow throughout, and those that have a part for it. */
const hasSlowPart = (file) =>
  file.endsWith(".slow.test.ts") || /onBothDatabases|support\/slow\.ts/.test(readFileSync(file, "utf8"));
const isQuick = (file) => !file.endsWith(".slow.test.ts");
const files = readdirSync("test", { recursive: true })
  .map((name) => `test/${name.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts"));

export default defineConfig(({ mode }) => ({
  test: {
    include: files.filter(mode === "slow" ? hasSlowPart : isQuick),
    env: { PIPS_SLOW: mode === "slow" ? "1" : "", NODE_ENV: "test" },
    reporters: process.env.PIPS_NO_SKIPS ? ["default", failOnSkips] : ["default"],
    // Many tests start the real bot, a database or a browser. These limits only catch a hang.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
  },
}));
