// `npm run bench` runs the usual parts, and `npm run bench -- bets heap` runs those named.

import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, machine, tmpdir } from "node:os";
import { join } from "node:path";
import { besideReviews } from "./beside-reviews.ts";
import { againstBaselines, heapOverTime } from "./bets.ts";
import { computerStrength, regionalStrength } from "./computer.ts";
import { dailyPosts } from "./daily-posts.ts";
import { directMessages } from "./direct-messages.ts";
import { hints } from "./hints.ts";
import { liveTables } from "./live-tables.ts";
import { reviews } from "./reviews.ts";
import { startingUp, withManyPots } from "./scale.ts";
import { seasons } from "./seasons.ts";
import { inManyServers } from "./servers.ts";
import { idleMemory, slowDeadlines, slowTablesWaiting } from "./slow-tables.ts";
import { standings } from "./standings.ts";
import { besideTables } from "./tables.ts";
import { tournament } from "./tournament.ts";

type Part = [name: string, run: (folder: string) => Promise<void>];

/** Together these take less than ten minutes. */
const USUAL: Part[] = [
  ["bets", againstBaselines],
  ["standings", standings],
  ["idle-memory", idleMemory],
  ["tables", besideTables],
  ["servers", inManyServers],
];

const LONG: Part[] = [
  ["scale", withManyPots],
  ["start", startingUp],
  ["heap", heapOverTime],
  ["live-tables", liveTables],
  ["beside-reviews", besideReviews],
  ["slow-tables", slowTablesWaiting],
  ["slow-deadlines", slowDeadlines],
  ["direct-messages", directMessages],
  ["daily-posts", dailyPosts],
  ["tournament", tournament],
  ["computer", computerStrength],
  ["regional", regionalStrength],
  ["reviews", reviews],
  ["hints", hints],
  ["seasons", seasons],
];

const PARTS = new Map([...USUAL, ...LONG]);
const asked = process.argv.length > 2 ? process.argv.slice(2) : USUAL.map(([name]) => name);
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
  const began = performance.now();
  await PARTS.get(name)?.(folder);
  console.log(`This part took ${Math.round((performance.now() - began) / 1000)} s`);
}
