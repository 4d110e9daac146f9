import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, row, wideField } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import type { ServerSettings } from "../../servers/index.ts";
import { MAX_POT } from "../../servers/index.ts";
import { ROLLS } from "../rules/fairness.ts";
import { TOTAL_PAID, WAYS } from "../rules/odds.ts";
import { LINES } from "../rules/payout.ts";
import { startButton } from "./game-buttons.ts";
import { ruleText } from "./lines.ts";
import { settingsText } from "./pots/settings.ts";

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
          say("field.settings"),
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
