// From what a moderator types to a time zone.

import { Refusal } from "../../../platform/basics/refusal.ts";
import { foldTyped } from "../../../platform/basics/typed.ts";
import { offsetAt, zoneNamed } from "../rules/calendar.ts";
import type { WhichZone } from "../rules/place.ts";
import { type Place, placeOf } from "../rules/place.ts";
import { atlasIn, type Entry, searchable } from "./atlas.ts";
import { ABBREVIATIONS } from "./names.ts";

/** A city is taken over its namesakes when it is this many times their size. */
const MUCH_LARGER = 5;
const MOST_SUGGESTIONS = 25;
const QUARTER_MS = 91 * 24 * 60 * 60_000;
const OFFSET = /^(?:etc\/)?(?:utc|gmt)?([+-])(\d\d?)(?:[:h]?(\d\d)?)$/i;

/** The places that a text may mean, and the right one if that is certain. */
interface Reading {
  choices: Place[];
  sure?: Place;
}

function firstOfEach<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** A zone by its own name. Discord sends a suggestion's label for its value when a command is edited or pasted. */
function zoneIn(typed: string): string | undefined {
  const text = foldTyped(typed.split("·").at(-2) ?? typed).replace(/ ?\/ ?/g, "/");
  if (/^(etc\/)?utc$/i.test(text)) return "UTC";
  return /^(?!etc\/)[a-z]+\//i.test(text) ? zoneNamed(text.replaceAll(" ", "_")) : undefined;
}

/** The places that an offset or an abbreviation may stand for. `Etc/GMT-5` is read as it looks, five hours behind. */
function standingFor(typed: string, atlas: Entry[], now: number): Place[] | undefined {
  const [, sign, hours, minutes = 0] = OFFSET.exec(foldTyped(typed).replaceAll(" ", "")) ?? [];
  if (!sign) return ABBREVIATIONS.find(([pattern]) => pattern.test(searchable(typed)))?.[1].map(placeOf);
  const offset = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
  const towns = atlas.filter(({ isCountry }) => !isCountry);
  return firstOfEach(towns, ({ zone }) => zone).filter(({ zone }) => offsetAt(now, zone) === offset);
}

function named(key: string, atlas: Entry[], now: number): Reading | undefined {
  // Argentina has twelve zones and one time, so a country's zones differ only where their clocks do.
  const clocksOf = (zone: string): string => [0, 1, 2, 3].map((n) => offsetAt(now + n * QUARTER_MS, zone)).join();
  const found = atlas.filter(({ keys }) => keys.includes(key));
  const distinct = firstOfEach(found, ({ zone, isCountry }) => (isCountry ? clocksOf(zone) : zone));
  const choices = firstOfEach(distinct, ({ zone }) => zone);
  const [first, second] = choices;
  return first && { choices, sure: first.people >= MUCH_LARGER * (second?.people ?? 0) ? first : undefined };
}

async function read(typed: string, locale: string, now: number): Promise<Reading> {
  const zone = zoneIn(typed);
  if (zone) return { choices: [placeOf(zone)], sure: placeOf(zone) };
  const [key, atlas] = [searchable(typed), await atlasIn(locale)];
  const choices = standingFor(typed, atlas, now);
  if (choices) return { choices };
  if (!key) return { choices: [placeOf("UTC")] };
  return named(key, atlas, now) ?? named(key, await atlasIn("en-US"), now) ?? { choices: [] };
}

/** The place that `typed` means. The server's `stored` zone is always one, though an older release chose it. */
export async function findPlace(typed: string, locale: string, now: number, stored?: string): Promise<Place> {
  if (stored?.toLowerCase() === foldTyped(typed).toLowerCase()) return placeOf(stored);
  const { sure, choices } = await read(typed, locale, now);
  if (sure) return sure;
  if (choices.length > 0) throw new Refusal<WhichZone>({ kind: "which-time-zone", typed, choices, now });
  throw new Refusal({ kind: "not-a-time-zone", typed });
}

/** Exact matches come first, then names that start with `typed`, then names with a later word that does. */
export async function placesLike(typed: string, locale: string, now: number): Promise<Place[]> {
  const [key, atlas, { choices }] = [searchable(typed), await atlasIn(locale), await read(typed, locale, now)];
  const begun = atlas.filter(({ keys }) => keys.some((name) => name.startsWith(key)));
  const within = atlas.filter(({ keys }) => keys.some((name) => name.includes(` ${key}`)));
  // One for each zone, or a country's towns would crowd out the rest.
  return firstOfEach([...choices, ...begun, ...within], ({ zone }) => zone).slice(0, MOST_SUGGESTIONS);
}
