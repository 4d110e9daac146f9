import type { Person } from "../../../../platform/basics/person.ts";
import type { Say } from "../../../../platform/languages/language.ts";
import { personOrFormer, placeText } from "../../../../platform/views/text.ts";
import type { Placed } from "../../rules/pots/standings.ts";

export function standingText(say: Say, standing: Placed, named: (who: Person) => string): string {
  const { place, isTied, pot, refills } = standing;
  const notes = say(isTied ? "top.notes.tied" : "top.notes", { pot: say.money(pot), refills });
  return `${placeText(say, place)} ${personOrFormer(say, standing, named)}\n${notes}`;
}
