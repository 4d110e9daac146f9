import type { Exchange } from "../demo/stand-in/exchange.ts";
import { MANAGER_PERMISSIONS, type Member } from "../demo/stand-in/model.ts";
import { english } from "../src/platform/languages/language.ts";
import { bet, median, percentile, shownBy, whileRunning } from "./load.ts";
import { memberOf, nthPlayer, populate, sqliteIn } from "./population.ts";
import { milliseconds, table, target } from "./report.ts";
import { storeOf } from "./scale.ts";
import { Subject } from "./subject.ts";

const REPEATS = 5;
/** Server numbers past those of `nthPlayer`. */
const SERVERS = { 20: 5001, 10000: 5002, 100000: 5003 } as const;

function managerOf(players: keyof typeof SERVERS): Member {
  return { ...memberOf(SERVERS[players], 0), permissions: String(MANAGER_PERMISSIONS) };
}

async function timed(exchange: Exchange, messages = 1): Promise<number> {
  await shownBy(exchange, messages);
  return performance.now() - exchange.sentAt;
}

/** One leaderboard, one reset (its question, confirmation and announcement) and its undo, in milliseconds. */
async function season({ discord }: Subject, manager: Member): Promise<number[]> {
  const top = await timed(discord.command(manager, "dice top"));
  const asking = discord.command(manager, "pots reset-all");
  const asked = await timed(asking);
  const question = await shownBy(asking);
  const { custom_id: confirm } = question.components.flatMap((row) => row.components)[0] as { custom_id: string };
  const confirming = discord.click(manager, question, confirm);
  const reset = asked + (await timed(confirming, 2));
  const entry = Number(/\d+/.exec(confirming.shown[1]?.embeds[0]?.footer?.text ?? ""));
  return [top, reset, await timed(discord.command(manager, "pots undo", { entry }))];
}

async function bySize(subject: Subject): Promise<void> {
  const sizes = [10000, 100000] as const;
  const samples: number[][][] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [at, players] of sizes.entries()) samples[at]?.push(await season(subject, managerOf(players)));
  }
  const rows = ["/dice top", "/pots reset-all", "Its undo"].map((name, step) => {
    const [small = 0, large = 0] = samples.map((runs) => median(runs.map((run) => run[step] ?? 0)));
    return [name, milliseconds(small), milliseconds(large), `${(large / small).toFixed(1)}×`];
  });
  table(
    ["Command", ...sizes.map((players) => `${english.count(players)} players`), "Ratio (10× is in proportion)"],
    rows,
  );
}

async function beside(crowded: Subject, alone: Subject): Promise<void> {
  const times: number[][] = [[], []];
  for (let repeat = 0; repeat < 500; repeat++) {
    for (const [at, { discord }] of [crowded, alone].entries())
      times[at]?.push(await timed(discord.command(managerOf(20), "dice top")));
  }
  const [withOthers = 0, without = 0] = times.map(median);
  console.log(
    `A 20-player leaderboard: ${milliseconds(withOthers)} beside 1,000,000 pots, ${milliseconds(without)} alone`,
  );
  target("With 1,000,000 pots stored, to only its own", withOthers / without, "at most", 2);
}

async function underLoad(subject: Subject): Promise<void> {
  const { discord } = subject;
  const asks = [
    ...Array.from({ length: 8 }, (_, seat) => () => discord.command(memberOf(SERVERS[100000], seat), "dice top")),
    () => discord.command(nthPlayer(2000), "dominoes", { count: 100 }),
    () => discord.command(nthPlayer(2001), "dice stats"),
  ];
  const { result, runs } = await whileRunning(
    asks.map((ask) => () => shownBy(ask())),
    bet(subject, { seconds: 20 }),
  );
  console.log(
    `While ${runs.slice(0, 8).reduce((sum, times) => sum + times)} large leaderboards and ${(runs[8] ?? 0) + (runs[9] ?? 0)} pictures were made:`,
  );
  target("p99 of other servers' bets", percentile(result.latencies, 0.99), "at most", 1000, " ms");
}

export async function standings(folder: string): Promise<void> {
  const [crowdedUrl, aloneUrl] = [await storeOf(folder, 1_000_000), sqliteIn(folder, "alone")];
  for (const [players, server] of Object.entries(SERVERS))
    await populate(crowdedUrl, Number(players), (seat) => memberOf(server, seat));
  await populate(aloneUrl, 20, (seat) => memberOf(SERVERS[20], seat));
  const [crowded, alone] = [await Subject.pips(folder, crowdedUrl), await Subject.pips(folder, aloneUrl)];
  await beside(crowded, alone);
  await alone.stop();
  await bySize(crowded);
  await underLoad(crowded);
  await crowded.stop();
}
