import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, field, wideField } from "../../../platform/views/reply.ts";
import { isolated, lines, oneLine } from "../../../platform/views/text.ts";
import type { ChangeCount } from "../../servers/index.ts";
import { ROLLS } from "../rules/fairness.ts";
import { WAYS } from "../rules/odds.ts";
import type { Line } from "../rules/payout.ts";
import type { Player } from "../rules/player.ts";
import type { Medals } from "../rules/pots/past-season.ts";
import { betCount } from "../rules/stats.ts";
import { chartOf } from "./chart.ts";
import { potField } from "./fields.ts";
import { resultText } from "./lines.ts";

const MEDALS = [
  ["🥇", "stats.gold"],
  ["🥈", "stats.silver"],
  ["🥉", "stats.bronze"],
] as const;

/** Packed to fit a phone's screen, where a taller message would open on its end. */
export function statsView(say: Say, player: Player, medals: Medals, moderated: ChangeCount): Reply {
  const { name, pot, stats } = player;
  const bets = betCount(stats);
  const fields = [potField(say, pot), field(say("field.bets"), say.count(bets))];
  const embed = {
    author: { name: say("stats.owner", { name: isolated(oneLine(name)) }) },
    color: COLOURS.neutral,
    description: lines(medalsText(say, medals), bets > 0 && recordsText(say, player, moderated)) || undefined,
    fields,
  };
  if (bets === 0) return { embed };

  const recent = stats.recent
    .toReversed()
    .map((roll) => say("stats.recent-bet", { result: resultText(say, roll), bet: say.money(roll.bet) }));
  const luck = (line: Line): string => {
    const expected = (bets * WAYS[line]) / ROLLS;
    return `${say.count(stats.lines[line])}/${say.count(Number(expected.toFixed(expected < 10 ? 1 : 0)))}`;
  };
  return {
    embed: {
      ...embed,
      fields: [...fields, wideField(say("field.recent-bets"), lines(...recent))],
      footer: {
        text: say("stats.luck", {
          triple: luck("triple"),
          double: luck("double"),
          back: luck("back"),
          lose: luck("lose"),
        }),
      },
    },
    picture: chartOf(say, stats.pots, pot),
  };
}

function medalsText(say: Say, medals: Medals): string {
  const won = MEDALS.flatMap(([mark, key], at) => (medals[at] ? [`${mark} ${say(key, { times: medals[at] })}`] : []));
  return won.join(" · ");
}

function recordsText(say: Say, { bestPot, refills, stats }: Player, { times, isWhole }: ChangeCount): string {
  const records = [
    say("stats.best-pot", { pot: say.money(bestPot) }),
    say("stats.biggest-win", { win: say.money(stats.biggestWin) }),
    say(stats.streak < 0 ? "stats.losing-streak" : "stats.streak", {
      streak: Math.abs(stats.streak),
      best: stats.bestStreak,
    }),
    say("stats.refills", { refills }),
    times > 0 && say(isWhole ? "stats.moderated" : "stats.moderated.at-least", { times }),
  ];
  return `-# ${records.filter(Boolean).join(" · ")}`;
}
