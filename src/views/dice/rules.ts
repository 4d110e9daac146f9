import { ROLLS } from "../../core/dice/fairness.ts";
import { TOTAL_PAID, WAYS } from "../../core/dice/odds.ts";
import { LINES } from "../../core/dice/payout.ts";
import { MAX_POT } from "../../core/pots/money.ts";
import type { ServerSettings } from "../../core/pots/server.ts";
import type { Say } from "../../languages/language.ts";
import { settingsText } from "../pots/settings.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, row, wideField } from "../reply.ts";
import { lines } from "../text.ts";
import { startButton } from "./game-buttons.ts";
import { ruleText } from "./lines.ts";

export function rulesView(say: Say, settings: ServerSettings): Reply {
  const percent = (times: number): number => Math.round((10_000 * times) / ROLLS) / 100;
  const odds = LINES.flatMap((line) => [
    ruleText(say, line),
    say("rules.odds", { ways: WAYS[line], rolls: ROLLS, percent: percent(WAYS[line]) }),
  ]);
  return {
    embed: {
      title: `🎲 ${say("rules.title")}`,
      description: say("rules.play-money"),
      color: COLOURS.neutral,
      // A phone shows the foot of a long message, so what a new player needs comes last.
      fields: [
        wideField(
          say("field.this-server"),
          lines(settingsText(say, settings), say("rules.cap", { cap: say.money(MAX_POT) })),
        ),
        wideField(say("field.proof"), say("rules.proof")),
        wideField(
          say("field.return"),
          say("rules.return", { paid: say.money(TOTAL_PAID), bet: say.money(ROLLS), percent: percent(TOTAL_PAID) }),
        ),
        wideField(say("field.how-to-play"), say("rules.play")),
        wideField(say("field.odds"), lines(...odds)),
      ],
    },
    rows: [row(startButton(say))],
    isPrivate: true,
  };
}
