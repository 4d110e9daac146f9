import { setTimeout as sleep } from "node:timers/promises";
import type { Member, Message } from "../demo/stand-in/model.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../src/platform/basics/time.ts";
import { alternate, PLAYERS, percentile, shownBy } from "./load.ts";
import { memberOf, nthPlayer, populate, sqliteIn } from "./population.ts";
import { milliseconds, table, target } from "./report.ts";
import { Subject } from "./subject.ts";
import { memoryAroundBackup, reportMemory, startTimes, storeWaiting, WAITING } from "./waiting.ts";

const [DUE, SERVERS] = [2000, 200];

const peopleAt = (number: number): [Member, Member] => [
  memberOf(1000 + (number % SERVERS), 2 * number),
  memberOf(1000 + (number % SERVERS), 2 * number + 1),
];

function storeSlow(url: string, count: number, dueAtOf: (number: number) => number): Promise<void> {
  return storeWaiting(url, count, { pace: { isSlow: true }, peopleAt, dueAtOf });
}

/** The deadlines are spread over a day. */
export async function idleMemory(folder: string): Promise<void> {
  const urls = ["none", "many", "drawing"].map((name) => sqliteIn(folder, `idle-${name}`));
  for (const url of urls) await populate(url, PLAYERS);
  const first = Date.now() + 2 * HOUR_MS;
  await storeSlow(urls[1] as string, WAITING, (number) => first + Math.floor((22 * HOUR_MS * number) / WAITING));
  const subjects = await Promise.all(urls.map((url) => Subject.pips(folder, url)));
  const served = new Set<string>();
  subjects[1]?.discord.messages.on("change", (message: Message) => served.add(tableIn(message) ?? ""));
  const readings = await memoryAroundBackup(subjects, first, () =>
    // A table that falls due starts the thread that draws. This third bot shows what that costs with no tables.
    shownBy((subjects[2] as Subject).discord.command(nthPlayer(0), "dominoes", { count: 7 })),
  );
  served.delete("");
  if (served.size === 0) throw new Error("No deadline was served");
  const many = `${WAITING} slow tables, of which ${served.size} fell due`;
  reportMemory(["No tables", many, "No tables, one picture"], readings);
}

function tableIn({ components }: Message): string | undefined {
  return /"hand:(0{8}\w+)"|"rematch:(0{8}\w+)"/.exec(JSON.stringify(components))?.findLast(Boolean);
}

/** A bot with many slow tables, whose deadlines are 2 to 24 hours off, beside one with none. */
export async function slowTablesWaiting(folder: string): Promise<void> {
  const urls = [sqliteIn(folder, "slow-none"), sqliteIn(folder, "slow-many")];
  for (const url of urls) await populate(url, PLAYERS);
  await storeSlow(
    urls[1] as string,
    WAITING,
    (number) => Date.now() + DAY_MS - Math.floor((22 * HOUR_MS * number) / WAITING),
  );

  const starts = await startTimes(folder, urls);
  const subjects = await Promise.all(urls.map((url) => Subject.pips(folder, url)));
  const rounds = await alternate(subjects.map((subject) => [subject]));
  for (const subject of subjects) await subject.stop();

  const figures = urls.map((_, at) => [starts[at] ?? 0, percentile(rounds[at]?.latencies ?? [], 0.99)]);
  table(
    ["Slow tables", "Start to first answer", "p99 of a bet"],
    figures.map(([start = 0, p99 = 0], at) => [at * WAITING, milliseconds(start), milliseconds(p99)]),
  );
  const ratio = (figure: number): number => (figures[1]?.[figure] ?? 0) / (figures[0]?.[figure] ?? 0);
  target("Start to first answer, to that with none", ratio(0), "at most", 1.5);
  target("p99 of a bet, to that with none", ratio(1), "at most", 2);
}

/** Many deadlines in one minute. Meanwhile, and before, a live table pings someone each second in one of those channels. */
export async function slowDeadlines(folder: string): Promise<void> {
  const [url, first] = [sqliteIn(folder, "slow-due"), Date.now() + 3 * HOUR_MS];
  await storeSlow(url, DUE, (number) => first + Math.floor((MINUTE_MS * number) / DUE));
  const subject = await Subject.pips(folder, url);
  const { discord } = subject;
  const [drawn, pingedAt] = [new Set<string>(), new Map<string, number>()];
  discord.messages.on("change", (message: Message) => {
    const tableId = tableIn(message);
    if (tableId) drawn.add(tableId);
    for (const id of message.pings) if (!pingedAt.has(id)) pingedAt.set(id, performance.now());
  });
  let opened = DUE;
  const livePing = async (): Promise<number> => {
    const [opener, opponent] = peopleAt(opened++);
    const exchange = discord.command(opener, "domino-table open", { opponent });
    await Promise.all([shownBy(exchange), sleep(1000)]);
    while (!pingedAt.has(opponent.id)) await sleep(20);
    return (pingedAt.get(opponent.id) as number) - exchange.sentAt;
  };

  const [quiet, busy]: [number[], number[]] = [[], []];
  while (quiet.length < 30) quiet.push(await livePing());
  discord.clockAheadMs = first - Date.now();
  const began = performance.now();
  while (drawn.size < DUE) {
    if (performance.now() - began > 15 * MINUTE_MS) throw new Error(`Only ${drawn.size} deadlines were served`);
    busy.push(await livePing());
  }
  const seconds = Math.round((performance.now() - began) / 1000);
  await subject.stop();

  console.log(`${DUE} deadlines were served in ${seconds} s`);
  target("Calls refused with 429", discord.rest.limiter.exceeded.length, "at most", 0, "");
  const rowOf = (when: string, waits: number[]): (string | number)[] => [
    when,
    waits.length,
    ...[0.5, 0.95].map((share) => milliseconds(percentile(waits, share))),
  ];
  table(["A live table's ping", "Pings", "p50", "p95"], [rowOf("Before", quiet), rowOf("Meanwhile", busy)]);
}
