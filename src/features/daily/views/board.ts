import type { Say } from "../../../platform/languages/language.ts";
import { person, placeText } from "../../../platform/views/text.ts";
import type { Placed } from "../rules/board.ts";

/** A line of the board, in markdown. */
export function placedLine(say: Say, one: Placed): string {
  const name = one.id ? person(one) : say("log.former-player");
  return [`${placeText(say, one.place)} ${name}`, say.count(one.score), one.squares].filter(Boolean).join(" · ");
}
