import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "./process.ts";

/** A wall clock for a bot to be started with (`env`), which the test can step at any time. */
export function hostClock(aheadMs = 0) {
  const folder = scratchFolder();
  const [setting, shim] = [join(folder, "ahead"), join(folder, "clock.mjs")];
  writeFileSync(
    shim,
    `import { readFileSync } from "node:fs";
    const real = Date.now;
    let ahead = 0;
    Date.now = () => real() + (ahead = Number(readFileSync(${JSON.stringify(setting)}, "utf8") || ahead));`,
  );
  const setAhead = (ms) => writeFileSync(setting, String(ms));
  setAhead(aheadMs);
  return { env: { NODE_OPTIONS: `--import ${pathToFileURL(shim)}` }, setAhead };
}
