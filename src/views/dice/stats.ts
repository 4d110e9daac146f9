import { ROLLS } from "../../core/dice/fairness.ts";
import { WAYS } from "../../core/dice/odds.ts";
import { LINES } from "../../core/dice/payout.ts";
import type { Player } from "../../core/dice/player.ts";
import type { Medals } from "../../core/pots/past-season.ts";
import type { Say } from "../../languages/language.ts";
import type { Picture } from "../../pictures/picture.ts";
import { potField } from "../fields.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, field, wideField } from "../reply.ts";
import { lines, oneLine } from "../text.ts";
import { LINE_LOOKS, resultText } from "./lines.ts";

export function statsView(say: Say, { name, pot, bestPot, refills, stats }: Player, _medals: Medals): Reply {
  const bets = LINES.reduce((sum, line) => sum + stats.lines[line], 0);
  const results = LINES.map((line) => {
    const expected = Math.round((10 * bets * WAYS[line]) / ROLLS) / 10;
    return `${LINE_LOOKS[line].mark} ${say(`stats.${line}`, { times: stats.lines[line], expected })}`;
  });
  const records = [
    say("stats.best-pot", { pot: say.money(Math.max(pot, bestPot)) }),
    say("stats.biggest-win", { win: say.money(stats.biggestWin) }),
    say(stats.streak < 0 ? "stats.losing-streak" : "stats.streak", {
      streak: Math.abs(stats.streak),
      best: stats.bestStreak,
    }),
    say("stats.refills", { refills }),
  ];
  const recent = stats.recent
    .toReversed()
    .map((roll) => say("stats.recent-bet", { result: resultText(say, roll), bet: say.money(roll.bet) }));
  const history = [
    wideField(say("field.records"), lines(...records)),
    wideField(say("field.luck"), lines(...results)),
    wideField(say("field.recent-bets"), lines(...recent)),
  ];
  return {
    embed: {
      author: { name: say("stats.owner", { name: oneLine(name) }) },
      color: COLOURS.neutral,
      fields: [potField(say, pot), field(say("field.bets"), say.count(bets)), ...(bets > 0 ? history : [])],
    },
    picture:
      bets > 0
        ? chartOf(
            say,
            stats.pots.map((point) => (typeof point === "number" ? point : point.pot)),
          )
        : undefined,
  };
}

function chartOf(say: Say, pots: number[]): Picture {
  const [low, high] = [say.money(Math.min(...pots)), say.money(Math.max(...pots))];
  const words = {
    title: say("chart.title"),
    high: say("chart.high", { high }),
    low: say("chart.low", { low }),
    latest: say("chart.latest"),
  };
  return {
    scene: { kind: "chart", pots, words },
    alt: say("chart.alt", { first: say.money(pots[0] ?? 0), last: say.money(pots.at(-1) ?? 0), low, high }),
  };
}
