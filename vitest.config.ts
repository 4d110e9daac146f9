import { defineConfig } from "vitest/config";

export default defineConfig({
  // Many tests start the real bot, a database or a browser. The limits only catch a hang.
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000, maxWorkers: 2 },
});
