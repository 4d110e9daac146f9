import { setTimeout as sleep } from "node:timers/promises";
import { matchRecords, playedRecords } from "../src/features/dominoes/records/history.ts";
import { percentile, shownBy, whileRunning } from "./load.ts";
import { memberOf, sqliteIn, storeEach, tableAfter } from "./population.ts";
import { milliseconds, table, target } from "./report.ts";
import { Subject } from "./subject.ts";
import { againstHard } from "./tables.ts";

const [TABLES, AT_ONCE, ROUNDS, ROUND_MS] = [20, 10, 3, 8000];
/** Each asks once, so no review is ever remembered. */
const REVIEWERS = 400;

/** Moves at live tables, in rounds with no review that take turns with rounds of ten at once. */
export async function besideReviews(folder: string): Promise<void> {
  const url = sqliteIn(folder, "reviews");
  await storeEach(url, REVIEWERS, (number) => {
    const [member, endedAt] = [memberOf(0, number), Date.now()];
    const played = tableAfter(Number.POSITIVE_INFINITY, [member, memberOf(0, REVIEWERS)], number);
    return [
      [matchRecords.at(member.guildId, `t${number}-0`), { table: played, endedAt }],
      [playedRecords.at(member.guildId, member.id), { matchIds: [`t${number}-0`], endedAt }],
    ];
  });
  const subject = await Subject.pips(folder, url);
  const [quiet, busy]: [number[], number[]] = [[], []];
  let [waits, asked]: [number[], number] = [[], 0];
  const players = await againstHard(subject, TABLES, (wait) => waits.push(wait));
  const review = async (): Promise<void> => {
    if (asked === REVIEWERS) throw new Error("The reviewers ran out");
    const exchange = subject.discord.command(memberOf(0, asked++), "domino-table review");
    const { id } = await shownBy(exchange);
    while (subject.discord.messages.get(id).embeds.length === 0) await sleep(20);
  };
  await whileRunning(players, sleep(ROUND_MS));
  for (let round = 0; round < ROUNDS; round++) {
    waits = quiet;
    await whileRunning(players, sleep(ROUND_MS));
    waits = busy;
    await whileRunning([...players, ...Array(AT_ONCE).fill(review)], sleep(ROUND_MS));
  }
  await subject.stop();

  const rowOf = (reviews: number, own: number[]): (string | number)[] => [
    reviews,
    own.length,
    ...[0.5, 0.99].map((share) => milliseconds(percentile(own, share))),
  ];
  table(["Reviews made", "Moves", "p50", "p99"], [rowOf(0, quiet), rowOf(asked, busy)]);
  target(
    "p99 of a move beside ten reviews, to that with none",
    percentile(busy, 0.99) / percentile(quiet, 0.99),
    "at most",
    3,
  );
}
