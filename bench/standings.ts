import { setTimeout as sleep } from "node:timers/promises";
import { serverRecords } from "../src/features/servers/records.ts";
import { NEW_SERVER } from "../src/features/servers/rules/server.ts";
import { HOUR_MS, MINUTE_MS } from "../src/platform/basics/time.ts";
import { bet, median, PLAYERS, percentile, shownBy } from "./load.ts";
import { memberOf, populate, sqliteIn, storeEach } from "./population.ts";
import { megabytes, milliseconds, ratio, table, target } from "./report.ts";
import { Subject } from "./subject.ts";

/** Each server's number is also how many players it has. */
const [SMALL, LARGE] = [10_000, 100_000];
const REPEATS = 100;
const AROUND_THE_END_MS = 2000;

/** The leaderboard at two sizes, and bets in the larger server while its season ends. */
export async function standings(folder: string): Promise<void> {
  const [url, endsAt] = [sqliteIn(folder, "standings"), Date.now() + 2 * HOUR_MS];
  for (const size of [SMALL, LARGE]) await populate(url, size, (seat) => memberOf(size, seat));
  const settings = { ...NEW_SERVER.settings, season: "weekly", rollsADay: 0 };
  await storeEach(url, 1, () => [[serverRecords.at(memberOf(LARGE, 0).guildId), { ...NEW_SERVER, settings, endsAt }]]);
  // Each has a start of its own, so that the season's end finds no leaderboard left by the other.
  for (const measure of [bySize, (subject: Subject) => whileSeasonEnds(subject, endsAt)]) {
    const subject = await Subject.pips(folder, url, [], { BACKUP_KEEP: "0" });
    await measure(subject).finally(() => subject.stop());
  }
}

async function bySize(subject: Subject): Promise<void> {
  const { discord } = subject;
  const heap = async (): Promise<number> => (await subject.memory({ collectFirst: true })).heapUsed;
  const before = await heap();
  const times: number[][] = [[], []];
  for (let seat = 0; seat <= REPEATS; seat++) {
    for (const [at, size] of [SMALL, LARGE].entries()) {
      await shownBy(discord.command(memberOf(size, seat), "dice bet", { amount: "1000" }));
      const exchange = discord.command(memberOf(size, seat), "dice top");
      const { id } = await shownBy(exchange);
      // A slow answer is deferred first.
      while (discord.messages.get(id).embeds.length === 0) await sleep(5);
      times[at]?.push(performance.now() - exchange.sentAt);
    }
  }
  const [small = 0, large = 0] = times.map((own) => median(own.slice(1)));
  table(
    ["/dice top", "10,000 players", "100,000 players"],
    [
      ["The first", ...times.map(([first = 0]) => milliseconds(first))],
      ["Later ones, each after a bet", milliseconds(small), milliseconds(large)],
    ],
  );
  console.log(`The heap grew by ${megabytes((await heap()) - before)}`);
  target("/dice top after the first, 100,000 players to 10,000", large / small, "at most", 2);
}

async function whileSeasonEnds(subject: Subject, endsAt: number): Promise<void> {
  const { discord } = subject;
  const who = (seat: number) => memberOf(LARGE, seat);
  const p99For = async (seconds: number): Promise<number> =>
    percentile((await bet(subject, { seconds, who })).latencies, 0.99);
  await p99For(3);
  const usual = await p99For(5);
  discord.clockAheadMs = endsAt - 10 * MINUTE_MS - Date.now();
  const whileReading = await p99For(10);
  // This stands for the ten minutes that the clock skips next, in which the reading would have finished.
  await sleep(15_000);

  // The end stops every game, so each player's first bet after it is told so, and they start another.
  discord.clockAheadMs = endsAt - AROUND_THE_END_MS / 2 - Date.now();
  const waits: number[] = [];
  const restarted = new Set<number>();
  const play = async (_: unknown, seat: number): Promise<void> => {
    while (discord.now() < endsAt + AROUND_THE_END_MS / 2 || !restarted.has(seat)) {
      if (discord.now() > endsAt + MINUTE_MS) throw new Error("The season did not end");
      const exchange = discord.command(who(seat), "dice bet", { amount: "1" });
      const answer = await exchange.answered;
      if (!answer) throw new Error("A bet was not answered");
      waits.push(performance.now() - exchange.sentAt);
      if (!answer.onlyFor) continue;
      restarted.add(seat);
      await shownBy(discord.command(who(seat), "dice start"));
    }
  };
  await Promise.all(Array.from({ length: PLAYERS }, play));
  // It is refused unless the final standings were stored.
  await shownBy(discord.command(who(0), "dice top", { season: 1 }));

  const [ending, longest] = [percentile(waits, 0.99), percentile(waits, 1)];
  table(
    ["Usual p99 of a bet", "While the leaderboard is read ahead", "In the 2 s around the end", "The longest then"],
    [[usual, whileReading, ending, longest].map(milliseconds)],
  );
  ratio("p99 of a bet while the leaderboard is read ahead, to usual", whileReading / usual);
  target("p99 of a bet while its season ends, to usual", ending / usual, "at most", 5);
}
