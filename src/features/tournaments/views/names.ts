import type { Say } from "../../../platform/languages/language.ts";
import { nameOf, personOrFormer, plain, shortened } from "../../../platform/views/text.ts";
import { targetOf } from "../../dominoes/index.ts";
import { newBadgesLine } from "../../servers/index.ts";
import type { Entrant, Tournament } from "../rules/tournament.ts";

export const LONGEST_NAME = 60;
/** Those who share a place are all named, up to a page of them. */
export const MOST_NAMED = 10;

export function titleOf({ name }: Tournament): string {
  return `🏆 ${plain(name)}`;
}

export function entrantNames(say: Say, { people }: Entrant): string {
  return people.map((one) => personOrFormer(say, one)).join(" & ");
}

export function shortNamesOf(say: Say, entrant: Entrant | undefined): string {
  const names = entrant?.people.map((one) => personOrFormer(say, one, () => plain(shortened(nameOf(one), 12))));
  return names?.join(" & ") ?? "";
}

/** Who has the title, or that nobody has. */
export function titleLine(say: Say, { entrants, final }: Tournament): string {
  const names = (final?.champions ?? []).map((at) => shortNamesOf(say, entrants[at]));
  if (names.length === 0) return say("tournament.no-title");
  return say("tournament.champions", { names: shortList(say, names) });
}

export function championBadgeLine(say: Say, { entrants }: Tournament, ids: string[]): string | false {
  const earners = entrants.flatMap(({ people }) => people).filter(({ id }) => ids.includes(id));
  const names = earners.map((one) => shortNamesOf(say, { people: [one] }));
  return names.length > 0 && newBadgesLine(say, ["champion"], shortList(say, names));
}

export function shortList(say: Say, names: string[]): string {
  return say.list(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "…"] : names);
}

export function termsOf(say: Say, { rules, minutes, days, isInPerson }: Tournament): string {
  const values = { game: say(`table.game.${rules.game}`), target: targetOf(rules) };
  const game = isInPerson
    ? say(rules.partners ? "tournament.terms.in-person.pairs" : "tournament.terms.in-person")
    : say(rules.partners ? "tournament.terms.pairs" : "tournament.terms", values);
  return `${game} · ${days ? say("tournament.terms.days", { days }) : say("tournament.terms.minutes", { minutes })}`;
}
