import { digestOf } from "../../../platform/basics/secret.ts";
import { type Dice, rollThree } from "./die.ts";

export const ROLLS = 216;
const IN_QUOTES = /^["“«](.+)["”»]$/su;

/** The dice of one of the 216 rolls: its three base-6 digits, the highest first. */
export function diceAt(index: number): Dice {
  let place = ROLLS;
  return rollThree((sides) => {
    place /= sides;
    return Math.floor(index / place) % sides;
  });
}

export function sealedDice(secret: string, rollNumber: number, lucky: string): Dice {
  const digest = digestOf(secret, `${rollNumber}:${lucky}`);
  return diceAt(Number(BigInt(`0x${digest}`) % BigInt(ROLLS)));
}

/** The rolls whose dice differ from what the secret gives. */
export function mismatches<Roll extends { number: number; dice: Dice; lucky: string }>(
  secret: string,
  rolls: Roll[],
): Roll[] {
  return rolls.filter(({ number, dice, lucky }) => String(sealedDice(secret, number, lucky)) !== String(dice));
}

/** A phrase that was copied from a message, without the quotes and direction marks round it and the escapes in it. */
export function barePhrase(typed: string): string {
  return typed
    .replace(/^\p{Bidi_Control}+|\p{Bidi_Control}+$/gu, "")
    .replace(IN_QUOTES, "$1")
    .replace(/\\([\\*_~`<>[\]#@:|/.-])/g, "$1")
    .trim();
}

/**
 * Which lucky phrase of these rolls the user means, if any. The text is tried as typed first, as a phrase may really
 * have quotes.
 */
export function phraseMeant(typed: string, rolls: { lucky: string }[]): string | undefined {
  const used = rolls.map(({ lucky }) => lucky);
  return [typed, typed.replace(IN_QUOTES, "$1"), barePhrase(typed)].find((phrase) => used.includes(phrase));
}

/**
 * The lucky phrase of a roll, worked out from a game's latest rolls. A phrase lasts until it is changed and cannot be
 * removed, so it is unknown only if the roll is older than those and the oldest of them already has a phrase.
 */
export function phraseAt(rollNumber: number, latest: { number: number; lucky: string }[]): string | undefined {
  return latest.findLast(({ number }) => number <= rollNumber)?.lucky ?? (latest[0]?.lucky === "" ? "" : undefined);
}
