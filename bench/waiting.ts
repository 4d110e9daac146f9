// Many matches that wait for days: how they are stored, and what they cost a bot that has nothing else to do.

import { setTimeout as sleep } from "node:timers/promises";
import { BOT_PERMISSIONS, type Member } from "../demo/stand-in/model.ts";
import { seatRecords, type TableRecord, tableRecords } from "../src/features/dominoes/records/tables.ts";
import { timesAt } from "../src/features/dominoes/rules/table/pace.ts";
import type { Table } from "../src/features/dominoes/rules/table/table.ts";
import { forcedMove } from "../src/features/dominoes/rules/table/turns.ts";
import type { Channel } from "../src/platform/basics/channel.ts";
import { MINUTE_MS } from "../src/platform/basics/time.ts";
import { uptimeRecords } from "../src/platform/jobs/records.ts";
import type { Slot } from "../src/platform/store/slot.ts";
import { bet, median, shownBy, whileRunning } from "./load.ts";
import { nthPlayer, storeEach, tableAfter } from "./population.ts";
import { megabytes, table, target } from "./report.ts";
import { Subject } from "./subject.ts";

export const WAITING = 20_000;
const STARTS = 5;
const IDLE_MS = 5000;

interface Waiting {
  pace: Pick<Table, "isSlow" | "isUnpaced">;
  channel?: Pick<Channel, "isAnswerOnly">;
  peopleAt(number: number): [Member, Member];
  dueAtOf(number: number): number;
}

/** Each bot's resident memory at some moment. */
type Reading = [when: string, sizes: number[]];

/** Matches some 40 moves old, whose movers have had their pings. */
export async function storeWaiting(url: string, count: number, waiting: Waiting): Promise<void> {
  const { pace, channel, peopleAt, dueAtOf } = waiting;
  const matches = Array.from({ length: 100 }, (_, seed) => ({ ...tableAfter(40, peopleAt(0), seed), ...pace })).filter(
    (played) => !played.result && !forcedMove(played),
  );
  await storeEach(url, count, (number) => {
    const [people, dueAt, tableId] = [peopleAt(number), dueAtOf(number), number.toString(16).padStart(16, "0")];
    const [{ guildId, channelId }, played] = [people[0], matches[number % matches.length] as Table];
    const seats = people.map(({ id, name }) => ({ id, name, missedTurns: 0, hasMoved: true }));
    const turnBeganAt = dueAt - timesAt(pace).moveMs;
    const ping = { id: "2", turnCount: played.turnCount, deadline: dueAt };
    const record: TableRecord = {
      table: { ...played, seats, turnBeganAt, toldAt: turnBeganAt, touchedAt: turnBeganAt },
      revision: 1,
      display: { ...channel, channelId, permissions: String(BOT_PERMISSIONS), messageId: "1", ping, revision: 1 },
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

/** For each database, the median time from a start to the first answer. */
export async function startTimes(folder: string, urls: readonly string[]): Promise<number[]> {
  const starts: number[][] = urls.map(() => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [at, url] of urls.entries()) {
      const subject = await Subject.pips(folder, url);
      starts[at]?.push(subject.startMs + median((await bet(subject, { bets: 1, players: 1 })).latencies));
      await subject.stop();
    }
  }
  return starts.map(median);
}

/**
 * Follows new bots until after their daily backups, with no forced collection, and stops them. Discord's clock steps on
 * so that some deadlines fall meanwhile.
 */
export async function memoryAroundBackup(
  subjects: Subject[],
  firstDueAt: number,
  afterStep?: () => Promise<unknown>,
): Promise<Reading[]> {
  const samples: number[][] = subjects.map(() => []);
  const sample = async (): Promise<void> => {
    for (const [at, subject] of subjects.entries()) samples[at]?.push((await subject.memory()).rss);
    await sleep(100);
  };
  const latest = (): number[] => samples.map((own) => own.at(-1) ?? 0);
  await whileRunning([sample], sleep(IDLE_MS));
  const before = latest();
  for (const { discord } of subjects) {
    discord.clockAheadMs = firstDueAt + 10 * MINUTE_MS - Date.now();
    await shownBy(discord.command(nthPlayer(0), "dice rules"));
  }
  await afterStep?.();
  for (
    const began = performance.now();
    !subjects.every((one) => one.hasLogged("Saved the daily backup"));
    await sample()
  )
    if (performance.now() - began > 3 * MINUTE_MS) throw new Error("The daily backup was not made");
  await whileRunning([sample], sleep(4 * IDLE_MS));
  for (const subject of subjects) await subject.stop();
  return [
    ["Before any deadline", before],
    ["At the most", samples.map((own) => Math.max(...own))],
    ["20 s after the backup", latest()],
  ];
}

/** The first bot has no matches, and the second has many. */
export function reportMemory(bots: string[], readings: Reading[]): void {
  table(
    ["Resident memory", ...bots],
    readings.map(([when, sizes]) => [when, ...sizes.map(megabytes)]),
  );
  for (const [when, [none = 0, many = 0]] of readings)
    target(`${when}, to that with none`, many / none, "at most", 1.5);
}
