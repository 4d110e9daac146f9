import type { Placed } from "../../core/pots/standings.ts";
import type { Say } from "../../languages/language.ts";
import { person, placeText } from "../text.ts";

export function standingText(say: Say, standing: Placed): string {
  const { place, isTied, pot, refills } = standing;
  const notes = say(isTied ? "top.notes.tied" : "top.notes", { pot: say.money(pot), refills });
  return `${placeText(say, place)} ${standing.id ? person(standing) : say("log.former-player")}\n${notes}`;
}
