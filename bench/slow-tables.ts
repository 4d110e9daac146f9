import { setTimeout as sleep } from "node:timers/promises";
import { BOT_PERMISSIONS, type Member, type Message } from "../demo/stand-in/model.ts";
import { seatRecords, type TableRecord, tableRecords } from "../src/features/dominoes/records/tables.ts";
import { TIMES } from "../src/features/dominoes/rules/table/pace.ts";
import type { Table } from "../src/features/dominoes/rules/table/table.ts";
import { forcedMove } from "../src/features/dominoes/rules/table/turns.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../src/platform/basics/time.ts";
import { uptimeRecords } from "../src/platform/jobs/records.ts";
import type { Slot } from "../src/platform/store/slot.ts";
import { alternate, bet, median, PLAYERS, percentile, shownBy, whileRunning } from "./load.ts";
import { memberOf, nthPlayer, populate, sqliteIn, storeEach, tableAfter } from "./population.ts";
import { megabytes, milliseconds, table, target } from "./report.ts";
import { Subject } from "./subject.ts";

const [WAITING, DUE, SERVERS, STARTS] = [20_000, 2000, 200, 5];
const IDLE_MS = 5000;

const peopleAt = (number: number): [Member, Member] => [
  memberOf(1000 + (number % SERVERS), 2 * number),
  memberOf(1000 + (number % SERVERS), 2 * number + 1),
];

/** Slow matches some 40 moves old, whose movers have had their pings. */
async function storeSlow(url: string, count: number, dueAtOf: (number: number) => number): Promise<void> {
  const matches = Array.from({ length: 100 }, (_, seed) => tableAfter(40, peopleAt(0), seed)).filter(
    (played) => !played.result && !forcedMove({ ...played, isSlow: true }),
  );
  await storeEach(url, count, (number) => {
    const [people, dueAt, tableId] = [peopleAt(number), dueAtOf(number), number.toString(16).padStart(16, "0")];
    const [{ guildId, channelId }, played] = [people[0], matches[number % matches.length] as Table];
    const seats = people.map(({ id, name }) => ({ id, name, missedTurns: 0, hasMoved: true }));
    const turnBeganAt = dueAt - TIMES.slow.moveMs;
    const ping = { id: "2", turnCount: played.turnCount, deadline: dueAt };
    const record: TableRecord = {
      table: { ...played, isSlow: true, seats, turnBeganAt, toldAt: turnBeganAt, touchedAt: turnBeganAt },
      revision: 1,
      display: { channelId, permissions: String(BOT_PERMISSIONS), messageId: "1", ping, revision: 1 },
    };
    const pointers = people.map(({ id }): [Slot<unknown>, unknown] => [
      seatRecords.at(guildId, id),
      { tableIds: [tableId] },
    ]);
    return [[tableRecords.at(guildId, tableId), record], ...pointers];
  });
  // Without this, all time before the start would count as a break, and every mover would be given it back.
  await storeEach(url, 1, () => [[uptimeRecords.at("0"), { seenAt: Date.now(), breaks: [] }]]);
}

/**
 * Resident memory from a start until after the daily backup, with no forced collection. The deadlines are spread over a
 * day, and Discord's clock steps on so that some of them fall meanwhile.
 */
export async function idleMemory(folder: string): Promise<void> {
  const urls = ["none", "many", "drawing"].map((name) => sqliteIn(folder, `idle-${name}`));
  for (const url of urls) await populate(url, PLAYERS);
  const first = Date.now() + 2 * HOUR_MS;
  await storeSlow(urls[1] as string, WAITING, (number) => first + Math.floor((22 * HOUR_MS * number) / WAITING));
  const subjects = await Promise.all(urls.map((url) => Subject.pips(folder, url)));
  const served = new Set<string>();
  subjects[1]?.discord.messages.on("change", (message: Message) => served.add(tableIn(message) ?? ""));
  const samples: number[][] = urls.map(() => []);
  const sample = async (): Promise<void> => {
    for (const [at, subject] of subjects.entries()) samples[at]?.push((await subject.memory()).rss);
    await sleep(100);
  };
  await whileRunning([sample], sleep(IDLE_MS));
  const before = samples.map((own) => own.at(-1) ?? 0);
  for (const { discord } of subjects) {
    discord.clockAheadMs = first + 10 * MINUTE_MS - Date.now();
    await shownBy(discord.command(nthPlayer(0), "dice rules"));
  }
  // A table that falls due starts the thread that draws. This third bot shows what that costs with no tables.
  await shownBy((subjects[2] as Subject).discord.command(nthPlayer(0), "dominoes", { count: 7 }));
  for (
    const began = performance.now();
    !subjects.every((one) => one.hasLogged("Saved the daily backup"));
    await sample()
  )
    if (performance.now() - began > 3 * MINUTE_MS) throw new Error("The daily backup was not made");
  await whileRunning([sample], sleep(4 * IDLE_MS));
  for (const subject of subjects) await subject.stop();
  served.delete("");
  if (served.size === 0) throw new Error("No deadline was served");

  const moments: [string, number[]][] = [
    ["Before any deadline", before],
    ["At the most", samples.map((own) => Math.max(...own))],
    ["20 s after the backup", samples.map((own) => own.at(-1) ?? 0)],
  ];
  table(
    [
      "Resident memory",
      "No tables",
      `${WAITING} slow tables, of which ${served.size} fell due`,
      "No tables, one picture",
    ],
    moments.map(([when, sizes]) => [when, ...sizes.map(megabytes)]),
  );
  for (const [when, [none = 0, many = 0]] of moments) target(`${when}, to that with none`, many / none, "at most", 1.5);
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

  const starts: number[][] = [[], []];
  for (let round = 0; round < STARTS; round++) {
    for (const [at, url] of urls.entries()) {
      const subject = await Subject.pips(folder, url);
      starts[at]?.push(subject.startMs + median((await bet(subject, { bets: 1, players: 1 })).latencies));
      await subject.stop();
    }
  }
  const subjects = await Promise.all(urls.map((url) => Subject.pips(folder, url)));
  const rounds = await alternate(subjects.map((subject) => [subject]));
  for (const subject of subjects) await subject.stop();

  const figures = urls.map((_, at) => [median(starts[at] ?? []), percentile(rounds[at]?.latencies ?? [], 0.99)]);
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
