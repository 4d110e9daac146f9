import { PermissionFlagsBits as Can } from "discord.js";
import { BOT_PERMISSIONS, type Message } from "../demo/stand-in/model.ts";
import { FORMATS } from "../src/app/features.ts";
import { readDatabase } from "../src/app/settings.ts";
import { type TableRecord, tableRecords } from "../src/features/dominoes/records/tables.ts";
import { TIMES } from "../src/features/dominoes/rules/table/pace.ts";
import { idleDeadline } from "../src/features/dominoes/rules/table/turns.ts";
import { ENTRANTS } from "../src/features/tournaments/rules/tournament.ts";
import { MINUTE_MS } from "../src/platform/basics/time.ts";
import { openDatabase } from "../src/platform/store/open.ts";
import { bet, PLAYERS, percentile, shownBy } from "./load.ts";
import { memberOf, nthPlayer, populate, sqliteIn } from "./population.ts";
import { milliseconds, table, target } from "./report.ts";
import { Subject } from "./subject.ts";

const [CLUB, TABLES, USUAL_SECONDS] = [1000, ENTRANTS.most / 2, 5];
const organiser = memberOf(CLUB, 0);

/** The first round of a tournament for 64 pairs is seated, while another server bets. */
export async function tournament(folder: string): Promise<void> {
  await seatRound(folder, "threads", BOT_PERMISSIONS | Can.CreatePublicThreads);
  await seatRound(folder, "channel", BOT_PERMISSIONS);
}

async function seatRound(folder: string, where: string, permissions: bigint): Promise<void> {
  const url = sqliteIn(folder, `tournament-${where}`);
  await populate(url, PLAYERS);
  const subject = await Subject.pips(folder, url);
  const { discord } = subject;
  discord.botPermissions.set(organiser.channelId, permissions);
  const [calledAt, drawn] = [new Map<string, number>(), new Set<string>()];
  discord.messages.on("change", ({ id, channelId, components, pings, sentAt }: Message) => {
    if (channelId === nthPlayer(0).channelId) return;
    // Or the bets would push it out of the stand-in's memory.
    discord.messages.pin([id]);
    const tableId = /"hand:(\w+)"/.exec(JSON.stringify(components))?.[1];
    if (tableId && pings.length > 0) calledAt.set(tableId, sentAt);
    else if (tableId) drawn.add(tableId);
  });
  await shownBy(discord.command(organiser, "domino-tournament create", { name: "Club night", partners: true }));
  for (let seat = 0; seat < 4 * TABLES; seat++)
    await shownBy(discord.command(memberOf(CLUB, seat), "domino-tournament join"));

  const betFor = async (seconds: number): Promise<number[]> => (await bet(subject, { seconds })).latencies;
  await betFor(USUAL_SECONDS);
  const before = await betFor(USUAL_SECONDS);
  const [began, meanwhile] = [performance.now(), [] as number[]];
  await shownBy(discord.command(organiser, "domino-tournament start"));
  while (calledAt.size < TABLES || drawn.size < TABLES) {
    if (performance.now() - began > 5 * MINUTE_MS)
      throw new Error(`Only ${calledAt.size} tables were called, and ${drawn.size} shown`);
    meanwhile.push(...(await betFor(1)));
  }
  const seconds = Math.round((performance.now() - began) / 1000);
  const usual = [...before, ...(await betFor(USUAL_SECONDS))];
  await subject.stop();

  const [usualP99, seatingP99] = [percentile(usual, 0.99), percentile(meanwhile, 0.99)];
  table(
    ["Tables in", "Threads", "Seated in", "Usual p99 of a bet", "Meanwhile"],
    [[where, discord.madeThreads.size, `${seconds} s`, milliseconds(usualP99), milliseconds(seatingP99)]],
  );
  target("Calls refused with 429", discord.rest.limiter.exceeded.length, "at most", 0, "");
  const shortest = Math.min(...(await firstTurns(url, calledAt)));
  target("From a call to its first deadline, the least", shortest / 1000, "at least", TIMES.live.moveMs / 1000, " s");
  target("p99 of a bet, to its usual", seatingP99 / usualP99, "at most", 3);
}

/** How long each table had from its call to its stored deadline. One whose first turn has gone by had none. */
async function firstTurns(url: string, calledAt: Map<string, number>): Promise<number[]> {
  const { database } = await openDatabase(FORMATS, readDatabase({ DATABASE_URL: url }));
  const times: number[] = [];
  for (const [tableId, at] of calledAt) {
    const record = await database.keyv.get<TableRecord>(tableRecords.at(organiser.guildId, tableId).key);
    times.push(record?.table.turnCount === 1 ? (idleDeadline(record.table) ?? at) - at : 0);
  }
  await database.close();
  return times;
}
