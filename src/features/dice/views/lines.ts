import type { Say } from "../../../platform/languages/language.ts";
import { COLOURS } from "../../../platform/views/reply.ts";
import type { Dice } from "../rules/die.ts";
import type { Roll } from "../rules/game.ts";
import type { Line } from "../rules/payout.ts";
import { lineOf, PAYS } from "../rules/payout.ts";

/** The emoji and colour of each line. The emoji tells lines apart for anyone who cannot by colour. */
export const LINE_LOOKS: Record<Line, { mark: string; colour: number }> = {
  triple: { mark: "🎉", colour: COLOURS.triple },
  double: { mark: "✅", colour: COLOURS.win },
  back: { mark: "↩️", colour: COLOURS.even },
  lose: { mark: "❌", colour: COLOURS.loss },
};

export function ruleText(say: Say, line: Line): string {
  return `${LINE_LOOKS[line].mark} ${line === "lose" ? say("rule.lose") : say(`rule.${line}`, { times: PAYS[line] })}`;
}

export function diceText(say: Say, [first, second, third]: Dice): string {
  return say("dice", { first: String(first), second: String(second), third: String(third) });
}

export function resultText(say: Say, { dice, net }: Pick<Roll, "dice" | "net">, label = ""): string {
  return `${LINE_LOOKS[lineOf(dice)].mark} ${label}${diceText(say, dice)} · ${say.signedMoney(net)}`;
}

/** The dice drawn large, or nothing while Discord does not have our faces. */
export function facesText(dice: Dice, faces: readonly string[]): string {
  return faces.length > 0 ? `# ${dice.map((face) => faces[face - 1]).join(" ")}` : "";
}

const PHONE_COLUMNS = 40;

/** Joins as many of the parts as fit in `room` lines of a phone. Earlier parts have priority. */
export function fitting(room: number, parts: (string | false | undefined)[]): string {
  let [text, left] = ["", room];
  for (const part of parts) {
    if (!part) continue;
    const shown = part.length > PHONE_COLUMNS ? part.replace(/\*\*|\\(.)/g, "$1") : part;
    const needed = Math.ceil(shown.length / PHONE_COLUMNS);
    if (needed > left) continue;
    text = text ? `${text}\n${part}` : part;
    left -= needed;
  }
  return text;
}
