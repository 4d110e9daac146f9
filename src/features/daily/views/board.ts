import type { Say } from "../../../platform/languages/language.ts";
import { personOrFormer, placeText } from "../../../platform/views/text.ts";
import type { Finisher, Placed } from "../rules/standings.ts";

/** A line of the board, in markdown. */
export function placedLine(say: Say, one: Placed): string {
  return [`${placeText(say, one.place)} ${finisherLine(say, one)}`, one.squares].filter(Boolean).join(" · ");
}

export function finisherLine(say: Say, one: Finisher): string {
  return `${personOrFormer(say, one)} · ${say.count(one.score)}`;
}
