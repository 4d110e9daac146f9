import type { Say } from "../../../../platform/languages/language.ts";
import { person, placeText } from "../../../../platform/views/text.ts";
import type { Placed } from "../../rules/pots/standings.ts";

export function standingText(say: Say, standing: Placed): string {
  const { place, isTied, pot, refills } = standing;
  const notes = say(isTied ? "top.notes.tied" : "top.notes", { pot: say.money(pot), refills });
  return `${placeText(say, place)} ${standing.id ? person(standing) : say("log.former-player")}\n${notes}`;
}
