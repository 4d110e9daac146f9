import { ROLLS } from "../../core/dice/fairness.ts";
import { TOTAL_PAID, WAYS } from "../../core/dice/odds.ts";
import { LINES } from "../../core/dice/payout.ts";
import { MAX_POT, money } from "../../core/pots/money.ts";
import type { ServerSettings } from "../../core/pots/server.ts";
import { english } from "../../languages/language.ts";
import { COLOURS, type Reply, row, wideField } from "../reply.ts";
import { startButton } from "./game-buttons.ts";
import { ruleText } from "./lines.ts";

function percent(times: number): string {
  return `${((100 * times) / ROLLS).toFixed(2)}%`;
}

export function settingsText({ startingPot, maxBet, refill }: ServerSettings): string {
  return [
    `Starting pot: **${money(startingPot)}**`,
    `Max bet: **${maxBet > 0 ? money(maxBet) : "none"}**`,
    `Refill at $0: ${refill === "now" ? "**now**" : "**daily**, 24 hours after the last new pot"}`,
  ].join("\n");
}

export function rulesView(settings: ServerSettings): Reply {
  return {
    embed: {
      title: "🎲 Solitaire Dice: the rules",
      description:
        "Your bet leaves your pot, three dice roll, and the best single line pays. A bet of 0 or an empty pot ends the game.",
      color: COLOURS.neutral,
      fields: [
        wideField(
          "Odds",
          LINES.map((line) => `${ruleText(line)}\n${WAYS[line]} in ${ROLLS} (${percent(WAYS[line])})`).join("\n"),
        ),
        wideField(
          "Return",
          `${money(TOTAL_PAID)} for every ${money(ROLLS)} bet (${percent(TOTAL_PAID)}): a small edge for you, though big bets usually go bust first.`,
        ),
        wideField("This server", `${settingsText(settings)}\nA pot stops at ${money(MAX_POT)}.`),
        wideField(
          "Proof",
          "Each game shows a seal before you bet and its secret at the end. `/dice verify` works out the rolls from that secret.",
        ),
      ],
      footer: { text: "Play money only: nothing is bought, sold or cashed out." },
    },
    rows: [row(startButton(english))],
    isPrivate: true,
  };
}
