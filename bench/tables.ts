import { setTimeout as sleep } from "node:timers/promises";
import { DOUBLE_TAP_MS } from "../src/platform/discord/interactions/taps.ts";
import { withPlayers } from "./bets.ts";
import { bet, percentile, shownBy, whileRunning } from "./load.ts";
import { memberOf, sqliteIn } from "./population.ts";
import { megabytes, milliseconds, target } from "./report.ts";
import type { Subject } from "./subject.ts";

const TABLES = 50;

/** Bets beside tables whose players press a move, Next hand or Rematch, the moment that they can. */
export async function besideTables(folder: string): Promise<void> {
  const subject = await withPlayers(folder, sqliteIn(folder, "tables"));
  const waits: number[] = [];
  const players = await againstHard(subject, TABLES, (wait) => waits.push(wait));
  const { result } = await whileRunning(players, bet(subject, { seconds: 20 }));
  await subject.stop();
  const spread = [0.5, 0.99].map((share) => milliseconds(percentile(waits, share)));
  console.log(
    `${TABLES} tables against hard made ${waits.length} moves, with a p50 of ${spread[0]} and a p99 of ${spread[1]}`,
  );
  console.log(`Resident memory: ${megabytes(result.rss)}`);
  target("p99 of bets meanwhile", percentile(result.latencies, 0.99), "at most", 1000, " ms");
}

/** Seats each player at a table of their own. Gives a chore for each, which makes one press and tells how long it took. */
export async function againstHard(
  { discord }: Subject,
  count: number,
  note: (waitMs: number) => void,
): Promise<(() => Promise<void>)[]> {
  const players: (() => Promise<void>)[] = [];
  for (let table = 0; table < count; table++) {
    const member = memberOf(6000 + table, 1000 + table);
    const opening = discord.command(member, "domino-table open", { computers: 1, level: "hard" });
    let hand = await shownBy(opening, 2);
    discord.messages.pin(opening.shown.map(({ id }) => id));
    players.push(async () => {
      const { custom_id: first } = hand.components.flatMap((row) => row.components)[0] as { custom_id: string };
      const click = discord.click(member, hand, first);
      // A rematch answers with a new table, and then a new hand.
      hand = await shownBy(click, first.startsWith("rematch") ? 2 : 1);
      discord.messages.pin(click.shown.map(({ id }) => id));
      note(performance.now() - click.sentAt);
      // Any sooner would be a double tap, and play nothing.
      await sleep(Math.max(0, click.sentAt + DOUBLE_TAP_MS + 10 - performance.now()));
    });
  }
  return players;
}
