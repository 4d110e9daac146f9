import { diceText } from "../../core/dice/die.ts";
import { sealedDice, sealOf } from "../../core/dice/fairness.ts";
import { type Roll, rollsPlayed } from "../../core/dice/game.ts";
import { count } from "../../core/pots/money.ts";
import { english } from "../../languages/language.ts";
import { COLOURS, field, type Reply, wideField } from "../reply.ts";
import { lines, plural, quoted, shortened } from "../text.ts";
import { facesText } from "./lines.ts";

const FOLLOWING_ROLLS = 5;
const COMPARE = { text: "If your game showed this seal at its start, these rolls were fixed before you bet." };

export function verifyView(secret: string, roll: number, lucky: string, faces: readonly string[]): Reply {
  const dice = sealedDice(secret, roll, lucky);
  const following = Array.from({ length: FOLLOWING_ROLLS }, (_, at) => roll + at + 1).map(
    (number) => `#${count(number)} · ${diceText(sealedDice(secret, number, lucky))}`,
  );
  return {
    embed: {
      title: "🔎 The rolls of that secret",
      description: lines(
        facesText(dice, faces),
        lucky ? `With the lucky phrase ${quoted(english, lucky)}.` : "With no lucky phrase.",
      ),
      color: COLOURS.neutral,
      fields: [
        field("Roll", String(roll)),
        field("Dice", diceText(dice)),
        wideField("Next rolls", following.join("\n")),
        wideField("Seal", sealOf(secret)),
      ],
      footer: COMPARE,
    },
  };
}

export function checkedView(secret: string, stored: Roll[], mismatched: Roll[]): Reply {
  const played = rollsPlayed(stored);
  const verdict = `${count(stored.length - mismatched.length)} of ${plural(stored.length, "stored roll")} ${stored.length === 1 ? "matches" : "match"}`;
  const newPhrases = stored.filter(({ lucky }, at) => lucky !== (stored[at - 1]?.lucky ?? ""));
  const listed = stored.map((roll) => {
    // Twenty of the longest phrases would not fit a message.
    const phrase = newPhrases.includes(roll)
      ? ` · lucky ${quoted(english, shortened(roll.lucky, newPhrases.length > 10 ? 40 : 100))}`
      : "";
    const shown = `#${count(roll.number)} · ${diceText(roll.dice)}${phrase}`;
    return mismatched.includes(roll)
      ? `⚠️ ${shown}, but the secret gives ${diceText(sealedDice(secret, roll.number, roll.lucky))}`
      : `✓ ${shown}`;
  });
  return {
    embed: {
      title: played === 0 ? "🔎 That game had no rolls to check" : `${mismatched.length > 0 ? "⚠️" : "✅"} ${verdict}`,
      description: lines(
        played > stored.length &&
          `Pips keeps the last ${stored.length} of the game's ${count(played)} rolls. \`/dice verify\` works out any other.`,
        ...listed,
      ),
      color: mismatched.length > 0 ? COLOURS.loss : COLOURS.win,
      fields: [wideField("Seal", sealOf(secret)), wideField("Secret", secret)],
      footer: COMPARE,
    },
  };
}

/** For a game whose rolls are no longer stored. */
export function unstoredView(secret: string): Reply {
  return {
    embed: {
      title: "🔎 That game's rolls are no longer stored",
      description:
        "To check one from its message, give `/dice verify` this secret, the roll's number and your lucky phrase, if you had one.",
      color: COLOURS.neutral,
      fields: [wideField("Seal", sealOf(secret)), wideField("Secret", secret)],
      footer: COMPARE,
    },
  };
}
