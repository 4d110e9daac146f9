// The cities, countries and zones that can be typed. The data is large, so it is read when first asked for.

import { foldTyped } from "../../../platform/basics/typed.ts";
import { type Place, placeOf } from "../rules/place.ts";
import { OTHER_COUNTRY_NAMES, OTHER_NAMES } from "./names.ts";

export interface Entry extends Place {
  /** Its names, as `searchable` gives them. */
  keys: string[];
  people: number;
  /** A country is an entry for each of its zones. */
  isCountry?: boolean;
}

/** Every country counts as at least this large, so that a town of the same name does not outrank it. */
const COUNTRY_PEOPLE = 1_000_000;

/** Above this many people, a city is known by its other names and its province. */
const LARGE_CITY = 200_000;

const atlases = new Map<string, Promise<Entry[]>>();

/** Without case, accents or punctuation. */
export function searchable(text: string): string {
  // Most names are plain already, and folding thousands of them is slow.
  if (/^[a-z]+( [a-z]+)*$/i.test(text)) return text.toLowerCase();
  return foldTyped(text)
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}

/** "St. Louis" and "Saint-Denis" are each typed both ways. */
function keysOf(names: string[]): string[] {
  const keys = names.map(searchable);
  return [...new Set(keys.flatMap((key) => [key, key.replace(/^st /, "saint "), key.replace(/^saint /, "st ")]))];
}

function zonesOf(region: string): string[] {
  // A getter in Node 20, and a method later.
  const locale: Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] | undefined } = new Intl.Locale("und", {
    region,
  });
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}

/** Every place as this locale names it, the largest first. */
export function atlasIn(locale: string): Promise<Entry[]> {
  const atlas = atlases.get(locale) ?? readAtlas(locale);
  atlases.set(locale, atlas);
  return atlas;
}

async function readAtlas(locale: string): Promise<Entry[]> {
  const cities = (await import("city-timezones")).cityMapping.filter(({ timezone }) => timezone);
  const listed = Intl.supportedValuesOf("timeZone");
  const used = new Set(cities.toSorted((a, b) => a.pop - b.pop).map(({ timezone }) => timezone));
  // Intl lists Kyiv and Kolkata under their old names. Of two new names for one zone, the later stays.
  const renamed = new Map(
    [...used]
      .filter((zone) => !listed.includes(zone))
      .map((timeZone) => [new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone, timeZone]),
  );
  const current = (zone: string): string => (used.has(zone) ? zone : (renamed.get(zone) ?? zone));

  // Every pair of letters, as small countries have no city in the data.
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const regions = letters.flatMap((first) => letters.map((second) => first + second));
  const [long, short] = (["long", "short"] as const).map(
    (style) => new Intl.DisplayNames(locale, { type: "region", style }),
  );
  const countries = new Map(
    regions
      .filter((region) => new Intl.Locale("und", { region }).region === region && zonesOf(region).length > 0)
      .map((region) => [region, { name: long?.of(region) ?? region, zones: zonesOf(region).map(current) }]),
  );

  // The data is older than some zones, such as Ciudad Juárez's. A zone is named for its country's largest city of that
  // name. `America/Kentucky/Monticello` names a small town, which the data's Monticello is not.
  const ownZones = new Map(
    [...countries].flatMap(([region, { zones }]) => {
      const own = cities.filter(({ iso2 }) => iso2 === region).sort((a, b) => b.pop - a.pop);
      const names = own.map(({ city }) => searchable(city));
      return zones
        .filter((zone) => zone.split("/").length === 2)
        .map((zone) => [own[names.indexOf(searchable(placeOf(zone).name))], zone] as const);
    }),
  );

  const towns = cities.map((town) => {
    const { city, city_ascii, iso2, country: englishName, province, state_ansi, pop, timezone } = town;
    const country = countries.get(iso2);
    const where = country?.name ?? englishName;
    const isLarge = pop > LARGE_CITY;
    const names = [city, city_ascii, ...((isLarge && OTHER_NAMES[city]) || [])];
    // "Portland, Oregon", "Miami FL", "London UK" and "Santiago de Chile".
    const also = isLarge ? [province, state_ansi, `de ${where}`, ...(OTHER_COUNTRY_NAMES[iso2] ?? [])] : [];
    const endings = [where, ...also].filter(Boolean).map(searchable);
    return {
      name: `${city}, ${where}`,
      // The data puts some border towns in a neighbour's zone.
      zone: country?.zones.length === 1 ? (country.zones[0] ?? timezone) : (ownZones.get(town) ?? timezone),
      keys: keysOf(names).flatMap((key) => [key, ...endings.map((ending) => `${key} ${ending}`)]),
      people: pop,
    };
  });

  const peopleIn = new Map<string, number>();
  for (const { zone, people } of towns) peopleIn.set(zone, (peopleIn.get(zone) ?? 0) + people);
  const sizeOf = (zone: string): number => peopleIn.get(zone) ?? 0;
  const lands = [...countries].flatMap(([region, { name, zones }]) => {
    // "Myanmar (Burma)" is typed as either, and "&" as a word.
    const names = [name, short?.of(region) ?? name, name.replace("&", "and"), ...name.split("(")];
    const people = zones.reduce((sum, zone) => sum + sizeOf(zone), COUNTRY_PEOPLE);
    return zones
      .toSorted((a, b) => sizeOf(b) - sizeOf(a))
      .map((zone) => ({
        name: zones.length > 1 ? `${placeOf(zone).name}, ${name}` : name,
        zone,
        keys: keysOf([...names, ...(OTHER_COUNTRY_NAMES[region] ?? [])]),
        people,
        isCountry: true,
      }));
  });

  const zones = ["UTC", ...listed].map((zone) => ({
    ...placeOf(current(zone)),
    keys: [zone, current(zone), placeOf(zone).name].map(searchable),
    people: 1,
  }));
  return [...towns, ...lands, ...zones].sort((a, b) => b.people - a.people);
}
