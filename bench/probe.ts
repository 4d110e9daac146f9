// Loaded into each measured bot with --import, so that the benchmark can ask for its memory.
process.on("message", (collectFirst) => {
  if (collectFirst) globalThis.gc?.();
  process.send?.(process.memoryUsage());
});
process.on("disconnect", () => process.exit());
