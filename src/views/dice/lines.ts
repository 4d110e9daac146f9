import { type Dice, diceText } from "../../core/dice/die.ts";
import type { Roll } from "../../core/dice/game.ts";
import { type Line, lineOf, PAYS } from "../../core/dice/payout.ts";
import { signedMoney } from "../../core/pots/money.ts";
import { COLOURS } from "../reply.ts";

/** How each line is told. The mark tells them apart where colour cannot. */
export const LINE_LOOKS: Record<Line, { mark: string; name: string; headline: string; when: string; colour: number }> =
  {
    triple: {
      mark: "🎉",
      name: "Triple",
      headline: "You WIN triple your bet",
      when: "Three the same",
      colour: COLOURS.triple,
    },
    double: {
      mark: "✅",
      name: "Double",
      headline: "You WIN double your bet",
      when: "Two the same",
      colour: COLOURS.win,
    },
    back: {
      mark: "↩️",
      name: "Bet back",
      headline: "You WIN your bet back",
      when: "All different, over 12",
      colour: COLOURS.even,
    },
    lose: { mark: "❌", name: "Lost", headline: "You LOSE your bet", when: "Anything else", colour: COLOURS.loss },
  };

export function ruleText(line: Line): string {
  const { mark, when } = LINE_LOOKS[line];
  return `${mark} ${when}: **${PAYS[line] > 0 ? `pays ${PAYS[line]}×` : "pays nothing"}**`;
}

export function resultText({ dice, net }: Pick<Roll, "dice" | "net">, label = ""): string {
  return `${LINE_LOOKS[lineOf(dice)].mark} ${label}${diceText(dice)} · ${signedMoney(net)}`;
}

/** The dice drawn large, or nothing while Discord does not have our faces. */
export function facesText(dice: Dice, faces: readonly string[]): string {
  return faces.length > 0 ? `# ${dice.map((face) => faces[face - 1]).join(" ")}` : "";
}
