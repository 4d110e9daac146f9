import { sealOf } from "../../../platform/basics/secret.ts";
import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, field, wideField } from "../../../platform/views/reply.ts";
import { lines, quoted, shortened } from "../../../platform/views/text.ts";
import type { Dice } from "../rules/die.ts";
import { barePhrase, mismatches, phraseAt, phraseMeant, sealedDice } from "../rules/fairness.ts";
import type { Roll } from "../rules/game.ts";
import { rollsPlayed } from "../rules/game.ts";
import { proofFields } from "./fields.ts";
import { diceText, facesText } from "./lines.ts";

const FOLLOWING_ROLLS = 5;
/** More would push the verdict off a phone's screen. */
const BRIEF_ROLLS = 3;
const BRIEF_PHRASE = 8;

interface Asked {
  secret: string;
  roll: number;
  /** The `lucky` option. */
  typed: string;
  /** The game's latest rolls, if it was the caller's game and they are still stored. */
  stored: Roll[];
}

export function verifyView(say: Say, { secret, roll, typed, stored }: Asked, faces: readonly string[]): Reply {
  const meant = phraseMeant(typed, stored);
  // If the typed phrase is not in the stored rolls, the dice are worked out with it exactly as typed.
  const isForeign = typed !== "" && meant === undefined;
  const phraseOf = (number: number): string =>
    isForeign ? typed : (phraseAt(number, stored) ?? meant ?? stored[0]?.lucky ?? "");
  const lucky = phraseOf(roll);
  const dice = sealedDice(secret, roll, lucky);
  const played = rollsPlayed(stored);
  // Stop at the game's last roll, as dice that were never played would make a fair game look rigged.
  const length = played > 0 ? Math.min(FOLLOWING_ROLLS, played - roll) : FOLLOWING_ROLLS;
  const following = Array.from({ length }, (_, at) => roll + at + 1).map((number) => {
    const phrase = phraseOf(number);
    const bare = numbered(say, number, sealedDice(secret, number, phrase));
    if (phrase === phraseOf(number - 1)) return bare;
    return say("verify.roll-with-phrase", { roll: bare, phrase: quoted(say, shortened(phrase, BRIEF_PHRASE)) });
  });
  const isKept = phraseAt(roll, stored) !== undefined;
  const source = isKept ? (isForeign ? "other" : "stored") : "unknown";
  return {
    embed: {
      title: `🔎 ${say("verify.title")}`,
      description: lines(
        facesText(dice, faces),
        lucky ? say("verify.phrase", { phrase: quoted(say, lucky) }) : say("verify.no-phrase"),
        isForeign && doubtText(say, secret, roll, typed),
      ),
      color: COLOURS.neutral,
      fields: [
        field(say("field.roll"), String(roll)),
        field(say("field.dice"), diceText(say, dice)),
        wideField(
          say("field.next-rolls"),
          lines(...following, played > 0 && played < roll + FOLLOWING_ROLLS && say("verify.ended", { played })),
        ),
        wideField(say("field.seal"), sealOf(secret)),
      ],
      // This goes in the footer, because a phone shows the foot of a message.
      footer: { text: lines(say(`verify.source.${source}`), say("verify.compare")) },
    },
  };
}

/** A warning, if the phrase seems to have been copied from a message of Pips's with its quotes, or cut short. */
function doubtText(say: Say, secret: string, roll: number, lucky: string): string | false {
  const bare = barePhrase(lucky);
  if (bare.endsWith("…")) return say("verify.cut");
  const dice = diceText(say, sealedDice(secret, roll, bare));
  return bare !== lucky && say("verify.marks", { phrase: quoted(say, bare), dice });
}

/** The verdict, with every stored roll or only a few: those that do not match, or else the latest. */
export function checkedView(say: Say, secret: string, stored: Roll[], isWhole: boolean): Reply {
  const [played, mismatched] = [rollsPlayed(stored), mismatches(secret, stored)];
  const isSound = mismatched.length === 0;
  const verdict = say("verify.verdict", { matching: stored.length - mismatched.length, stored: stored.length });
  const newPhrases = stored.filter(({ lucky }, at) => lucky !== (stored[at - 1]?.lucky ?? ""));
  // Twenty of the longest phrases would not fit a message.
  const longest = newPhrases.length > 10 ? 40 : 100;
  const few = (isSound ? stored : mismatched).slice(-BRIEF_ROLLS);
  const listed = (isWhole ? stored : few).map((roll) => {
    const bare = numbered(say, roll.number, roll.dice);
    const shown = newPhrases.includes(roll)
      ? say("verify.roll-with-phrase", {
          roll: bare,
          phrase: quoted(say, shortened(roll.lucky, isWhole ? longest : BRIEF_PHRASE)),
        })
      : bare;
    if (!mismatched.includes(roll)) return `✓ ${shown}`;
    return `⚠️ ${say("verify.mismatch", { roll: shown, dice: diceText(say, sealedDice(secret, roll.number, roll.lucky)) })}`;
  });
  return {
    embed: {
      title: played === 0 ? `🔎 ${say("verify.no-rolls")}` : `${isSound ? "✅" : "⚠️"} ${verdict}`,
      description: lines(
        isWhole && played > stored.length && say("verify.kept", { stored: stored.length, played }),
        ...listed,
      ),
      color: isSound ? COLOURS.win : COLOURS.loss,
      fields: proofFields(say, secret),
      footer: { text: say("verify.compare") },
    },
  };
}

/** For a game whose rolls are no longer stored. */
export function unstoredView(say: Say, secret: string): Reply {
  return {
    embed: {
      title: `🔎 ${say("verify.unstored")}`,
      description: say("verify.unstored.how"),
      color: COLOURS.neutral,
      fields: proofFields(say, secret),
      footer: { text: say("verify.compare") },
    },
  };
}

function numbered(say: Say, number: number, dice: Dice): string {
  return `${say("numbered", { number: say.count(number) })} · ${diceText(say, dice)}`;
}
