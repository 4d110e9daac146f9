import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { alternate, median, type Round } from "./load.ts";
import { nthPlayer, populate, sqliteIn } from "./population.ts";
import { megabytes, milliseconds, roundsTable, table, target } from "./report.ts";
import { Subject } from "./subject.ts";

const STARTS = 7;

/** A store of this many pots, with short records to spare the disk. It is slow to make, so one run makes it once. */
export async function storeOf(folder: string, pots: number): Promise<string> {
  const url = sqliteIn(folder, `pots-${pots}`);
  if (!existsSync(url.replace("sqlite://", ""))) await populate(url, pots, nthPlayer, 3);
  return url;
}

export async function withManyPots(folder: string): Promise<void> {
  const sizes = [100_000, 1_000_000];
  const subjects: Subject[] = [];
  for (const pots of sizes) subjects.push(await Subject.pips(folder, await storeOf(folder, pots)));
  const entrants = subjects.map((subject, at) => [subject, { who: () => nthPlayer(randomInt(sizes[at] as number)) }]);
  const [fewer, more] = (await alternate(entrants as Parameters<typeof alternate>[0])) as [Round, Round];
  for (const subject of subjects) await subject.stop();
  roundsTable([
    ["100,000 pots", fewer],
    ["1,000,000 pots", more],
  ]);
  target("Bets a second with 1,000,000 pots, to 100,000", more.perSecond / fewer.perSecond, "at least", 0.8);
}

export async function startingUp(folder: string): Promise<void> {
  const [none, million] = [await storeOf(folder, 0), await storeOf(folder, 1_000_000)];
  const samples: { url: string; ms: number; rss: number }[] = [];
  for (const url of Array.from({ length: STARTS }, () => [none, million]).flat()) {
    const subject = await Subject.pips(folder, url);
    await sleep(500);
    samples.push({ url, ms: subject.startMs, rss: (await subject.memory()).rss });
    await subject.stop();
  }
  const typical = (url: string, figure: "ms" | "rss"): number =>
    median(samples.filter((sample) => sample.url === url).map((sample) => sample[figure]));
  table(
    ["Pots stored", "Start-up", "Idle memory"],
    [none, million].map((url) => [
      url === none ? "None" : "1,000,000",
      milliseconds(typical(url, "ms")),
      megabytes(typical(url, "rss")),
    ]),
  );
  target("Start-up with 1,000,000 pots, to none", typical(million, "ms") / typical(none, "ms"), "at most", 1.2);
  target("Idle memory with 1,000,000 pots, to none", typical(million, "rss") / typical(none, "rss"), "at most", 1.2);
}
