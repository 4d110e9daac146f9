import { english } from "../src/platform/languages/language.ts";
import { lacksPostgres, Postgres } from "../test/support/postgres.ts";
import { alternate, bet, PLAYERS, type Round } from "./load.ts";
import { populate, sqliteIn } from "./population.ts";
import { megabytes, ratio, roundsTable, table, target } from "./report.ts";
import { Subject } from "./subject.ts";

export async function withPlayers(folder: string, url: string): Promise<Subject> {
  await populate(url, PLAYERS);
  return Subject.pips(folder, url);
}

export async function againstBaselines(folder: string): Promise<void> {
  const postgres = lacksPostgres("PostgreSQL's figures") ? undefined : await Postgres.create();
  try {
    const subjects = [
      await Subject.baseline(folder, "floor"),
      await Subject.baseline(folder, "plain"),
      await withPlayers(folder, sqliteIn(folder, "bets")),
      ...(postgres ? [await withPlayers(folder, postgres.url)] : []),
    ];
    const rounds = await alternate(subjects.map((subject) => [subject]));
    for (const subject of subjects) await subject.stop();

    const names = ["Floor", "Plain", "Pips on SQLite", "Pips on PostgreSQL"];
    roundsTable(rounds.map((round, at) => [names[at] as string, round]));
    const [floor, plain, pips, onPostgres] = rounds as [Round, Round, Round, Round?];
    target("Bets a second, to the floor", pips.perSecond / floor.perSecond, "at least", 0.47);
    ratio("Bets a second, to the plain bot", pips.perSecond / plain.perSecond);
    ratio("Resident memory, to the floor", pips.rss / floor.rss);
    if (onPostgres) ratio("On PostgreSQL, to the floor", onPostgres.perSecond / floor.perSecond);
  } finally {
    await postgres?.remove();
  }
}

export async function heapOverTime(folder: string): Promise<void> {
  const step = 50_000;
  const subject = await withPlayers(folder, sqliteIn(folder, "heap"));
  const heaps: number[] = [];
  for (let played = 0; played < 500_000; played += step) {
    await bet(subject, { bets: step });
    heaps.push((await subject.memory({ collectFirst: true })).heapUsed);
  }
  await subject.stop();
  table(
    ["After bets", "Heap"],
    heaps.map((heap, at) => [english.count((at + 1) * step), megabytes(heap)]),
  );
  target("Heap at the end, to after warm-up", (heaps.at(-1) as number) / (heaps[0] as number), "at most", 1.05);
}
