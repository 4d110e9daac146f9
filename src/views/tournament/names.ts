import { targetOf } from "../../core/dominoes/match/rules.ts";
import type { Entrant, Tournament } from "../../core/dominoes/tournament/tournament.ts";
import type { Person } from "../../core/person.ts";
import type { Say } from "../../languages/language.ts";
import { nameOf, person, plain, shortened } from "../text.ts";

export const LONGEST_NAME = 60;

export function titleOf({ name }: Tournament): string {
  return `🏆 ${plain(name)}`;
}

export function mentionOf(say: Say, who: Person): string {
  return who.id ? person(who) : say("log.former-player");
}

export function mentionsOf(say: Say, { people }: Entrant): string {
  return people.map((one) => mentionOf(say, one)).join(" & ");
}

export function shortNamesOf(say: Say, entrant: Entrant | undefined): string {
  const names = entrant?.people.map((one) => (one.id ? plain(shortened(nameOf(one), 12)) : say("log.former-player")));
  return names?.join(" & ") ?? "";
}

export function termsOf(say: Say, { rules, minutes }: Tournament): string {
  const values = { game: say(`table.game.${rules.game}`), target: targetOf(rules), minutes };
  return say(rules.partners ? "tournament.terms.pairs" : "tournament.terms", values);
}
