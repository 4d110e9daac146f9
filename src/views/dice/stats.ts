import { ROLLS } from "../../core/dice/fairness.ts";
import { WAYS } from "../../core/dice/odds.ts";
import { LINES } from "../../core/dice/payout.ts";
import type { Player } from "../../core/dice/player.ts";
import { count, money } from "../../core/pots/money.ts";
import type { Picture } from "../../pictures/picture.ts";
import { COLOURS, field, type Reply, wideField } from "../reply.ts";
import { oneLine, plural } from "../text.ts";
import { LINE_LOOKS, resultText } from "./lines.ts";

export function statsView({ name, pot, refills, stats }: Player): Reply {
  const bets = LINES.reduce((sum, line) => sum + stats.lines[line], 0);
  const results = LINES.map((line) => {
    const expected = count(Math.round((10 * bets * WAYS[line]) / ROLLS) / 10);
    return `${LINE_LOOKS[line].mark} ${LINE_LOOKS[line].name}: **${count(stats.lines[line])}** (expected ${expected})`;
  });
  const records = [
    `Best pot: **${money(Math.max(pot, stats.bestPot))}**`,
    `Biggest win: **${money(stats.biggestWin)}**`,
    `Streak: **${streakText(stats.streak)}** (best: ${plural(stats.bestStreak, "win")})`,
    `Refills: **${count(refills)}**`,
  ];
  const recent = stats.recent.toReversed().map((roll) => `${resultText(roll)} on ${money(roll.bet)}`);
  const history = [
    wideField("Records", records.join("\n")),
    wideField("Luck against the odds", results.join("\n")),
    wideField("Recent bets", recent.join("\n")),
  ];
  return {
    embed: {
      author: { name: `${oneLine(name)}'s record` },
      color: COLOURS.neutral,
      fields: [field("Pot", money(pot)), field("Bets", count(bets)), ...(bets > 0 ? history : [])],
    },
    picture: bets > 0 ? chartOf(stats.pots.at(-1) === pot ? stats.pots : [...stats.pots, pot]) : undefined,
  };
}

function streakText(streak: number): string {
  if (streak < 0) return streak === -1 ? "1 loss" : `${count(-streak)} losses`;
  return streak > 0 ? plural(streak, "win") : "none";
}

function chartOf(pots: number[]): Picture {
  const [first, last, low, high] = [pots[0], pots.at(-1), Math.min(...pots), Math.max(...pots)].map((pot = 0) =>
    money(pot),
  );
  return {
    scene: { kind: "chart", pots },
    alt: `The pot over the latest bets: from ${first} to ${last}, with a low of ${low} and a high of ${high}.`,
  };
}
