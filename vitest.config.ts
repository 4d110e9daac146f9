import { defineConfig } from "vitest/config";

const failOnSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const { fullName } of skipped) console.error(`Skipped, which PIPS_NO_SKIPS forbids: ${fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    reporters: process.env.PIPS_NO_SKIPS ? ["default", failOnSkips] : ["default"],
    // Many tests start the real bot, a database or a browser. These limits only catch a hang.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
  },
});
