import { setTimeout as sleep } from "node:timers/promises";
import { BOT_PERMISSIONS, type Message } from "../demo/stand-in/model.ts";
import { postRecords } from "../src/features/daily/post/records.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../src/platform/basics/time.ts";
import { bet, PLAYERS, percentile, shownBy } from "./load.ts";
import { memberOf, nthPlayer, populate, sqliteIn, storeEach } from "./population.ts";
import { milliseconds, target } from "./report.ts";
import { Subject } from "./subject.ts";

const SERVERS = Number(process.env.BENCH_SERVERS ?? 2000);
const FINISHERS = 300;
const FIRST = 1000;

export async function dailyPosts(folder: string): Promise<void> {
  const url = sqliteIn(folder, "daily-posts");
  const day = Math.floor((Date.now() + 2 * HOUR_MS) / DAY_MS);
  const until = (day + 1) * DAY_MS;
  await populate(url, PLAYERS);
  // Nobody has played, so each server costs a deletion as well as a post.
  await storeEach(url, SERVERS, (number) => {
    const { guildId, channelId } = memberOf(FIRST + number, 0);
    const shown = { channelId, permissions: String(BOT_PERMISSIONS), messageId: "1", revision: 1 };
    const post = { isOn: true, day, until, serial: 1, revision: 1, shown, restsUntil: 0, unwanted: [] };
    return [[postRecords.at(guildId), post]];
  });
  const subject = await Subject.pips(folder, url);
  try {
    await atMidnight(subject, until);
    await inARush(subject);
  } finally {
    await subject.stop();
  }
}

const isPost = ({ onlyFor, components }: Message): boolean =>
  !onlyFor && JSON.stringify(components).includes('"custom_id":"daily"');

async function atMidnight(subject: Subject, midnight: number): Promise<void> {
  const { discord } = subject;
  const posted = new Set<string>();
  discord.messages.on("change", (message: Message) => isPost(message) && posted.add(message.channelId));
  await bet(subject, { seconds: 3 });
  const usual = percentile((await bet(subject, { seconds: 6 })).latencies, 0.99);
  discord.clockAheadMs = midnight - Date.now();
  await shownBy(discord.command(nthPlayer(0), "dice rules"));
  const began = performance.now();
  const rounds: number[][] = [];
  while (posted.size < SERVERS) {
    if (performance.now() - began > 20 * MINUTE_MS) throw new Error(`Only ${posted.size} posts were made`);
    rounds.push((await bet(subject, { seconds: 2 })).latencies);
  }
  const meanwhile = percentile(rounds.flat(), 0.99);
  console.log(`${SERVERS} posts took ${Math.round((performance.now() - began) / 1000)} s`);
  console.log(`A bet's p99: ${milliseconds(usual)} before, and ${milliseconds(meanwhile)} meanwhile`);
  target("A bet's p99, to its usual", meanwhile / usual, "at most", 2);
  target("Answers of 429", discord.rest.limiter.exceeded.length, "at most", 0, "");
}

/** People begin evenly over most of a minute, and each presses the first move on offer, once a second. */
async function inARush({ discord }: Subject): Promise<void> {
  const edits: number[] = [];
  discord.messages.on("change", (message: Message) => isPost(message) && edits.push(performance.now()));
  const finished: number[] = [];
  const play = async (_: unknown, seat: number): Promise<void> => {
    await sleep((seat * 50_000) / FINISHERS);
    const who = memberOf(FIRST, seat);
    let message = await shownBy(discord.command(who, "domino-table daily"));
    for (let move = firstMoveOn(message); move; move = firstMoveOn(message)) {
      await sleep(1000);
      // A lost hand has a refusal's colour, so `shownBy` would fail on it.
      const answer = await discord.click(who, message, move).answered;
      if (!answer) throw new Error("A move was not acknowledged in time");
      message = answer;
    }
    finished.push(performance.now());
  };
  // The first to ask waits for the deal to be found.
  const opening = discord.command(memberOf(FIRST, 0), "domino-table daily");
  await shownBy(opening);
  await Promise.all(Array.from({ length: FINISHERS }, play));
  await sleep(6000);
  const seconds = Math.round((Math.max(...finished) - Math.min(...finished)) / 1000);
  console.log(`${finished.length} people finished in ${seconds} s, and the post was edited ${edits.length} times`);
  const gaps = edits.slice(1).map((at, index) => (at - (edits[index] as number)) / 1000);
  if (gaps.length === 0) throw new Error("The post did not follow the board");
  target("The shortest time between two edits", Math.min(...gaps), "at least", 5, " s");
}

function firstMoveOn({ components }: Message): string | undefined {
  return JSON.stringify(components).match(/"(daily-move:[^"]+)"/)?.[1];
}
