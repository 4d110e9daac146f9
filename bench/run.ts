// `npm run bench` runs every part; `npm run bench -- bets heap` runs those named.

import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, machine, tmpdir } from "node:os";
import { join } from "node:path";
import { besideReviews } from "./beside-reviews.ts";
import { againstBaselines, heapOverTime } from "./bets.ts";
import { computerStrength, regionalStrength } from "./computer.ts";
import { liveTables } from "./live-tables.ts";
import { reviews } from "./reviews.ts";
import { startingUp, withManyPots } from "./scale.ts";
import { seasons } from "./seasons.ts";
import { inManyServers } from "./servers.ts";
import { slowDeadlines, slowTablesWaiting } from "./slow-tables.ts";
import { standings } from "./standings.ts";
import { besideTables } from "./tables.ts";
import { tournament } from "./tournament.ts";

const PARTS = new Map<string, (folder: string) => Promise<void>>([
  ["bets", againstBaselines],
  ["scale", withManyPots],
  ["start", startingUp],
  ["servers", inManyServers],
  ["standings", standings],
  ["tables", besideTables],
  ["live-tables", liveTables],
  ["beside-reviews", besideReviews],
  ["slow-tables", slowTablesWaiting],
  ["slow-deadlines", slowDeadlines],
  ["tournament", tournament],
  ["computer", computerStrength],
  ["regional", regionalStrength],
  ["reviews", reviews],
  ["seasons", seasons],
  ["heap", heapOverTime],
]);

const asked = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
if (!asked.every((name) => PARTS.has(name))) {
  console.error(`The parts are: ${[...PARTS.keys()].join(", ")}`);
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), "pips-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));
console.log(`Node ${process.version}, ${availableParallelism()} cores, ${machine()}`);
for (const name of asked) {
  console.log(`\n## ${name}`);
  await PARTS.get(name)?.(folder);
}
