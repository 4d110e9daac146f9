import { beforeAll, expect, test } from "vitest";
import { atlasIn } from "../../src/features/servers/places/atlas.ts";
import { findPlace, placesLike } from "../../src/features/servers/places/lookup.ts";
import { placeSuggestion, whichZoneText } from "../../src/features/servers/views/places.ts";
import { EVERY_SAY, speaking } from "../../src/platform/languages/index.ts";

const NOW = Date.parse("2027-01-05T12:00Z");

beforeAll(() => Promise.all(EVERY_SAY.map(({ locale }) => atlasIn(locale))), 60_000);

/** The zone that is taken, the zones that are offered, or the refusal's kind. */
const reading = (typed, locale = "en-US", stored = undefined) =>
  findPlace(typed, locale, NOW, stored).then(
    ({ zone }) => zone,
    ({ problem }) => problem.choices?.map(({ zone }) => zone) ?? problem.kind,
  );

test.each([
  ["Kyiv", "Europe/Kyiv"],
  ["Kiev", "Europe/Kyiv"],
  ["Wales", "Europe/London"],
  ["Inglaterra", "Europe/London"],
  ["Saint Petersburg, Florida", "America/New_York"],
  ["Portland, Oregon", "America/Los_Angeles"],
  ["Miami FL", "America/New_York"],
  ["Santiago de Chile", "America/Santiago"],
  ["Kolkata", "Asia/Kolkata"],
  ["Mumbai", "Asia/Kolkata"],
  ["Miami", "America/New_York"],
  ["Kingston", "America/Jamaica"],
  ["Rio de Janeiro", "America/Sao_Paulo"],
  ["Brasília", "America/Sao_Paulo"],
  ["Montréal", "America/Montreal"],
  ["Ciudad de México", "America/Mexico_City"],
  ["Ciudad Juárez", "America/Ciudad_Juarez"],
  ["Punta Arenas", "America/Punta_Arenas"],
  ["Mazatlán", "America/Mazatlan"],
  ["Córdoba, Argentina", "America/Argentina/Cordoba"],
  ["Monticello", "America/Denver"],
  ["Petersburg", "America/New_York"],
  ["Salvador", "America/Bahia"],
  ["San Juan, Puerto Rico", "America/Puerto_Rico"],
  ["America / São Paulo", "America/Sao_Paulo"],
  ["utc", "UTC"],
])("%s is %s, whatever its case and accents", async (name, zone) => {
  for (const typed of [name, name.toUpperCase(), name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase()])
    for (const locale of ["en-US", "es-419", "pt-BR"]) expect(await reading(typed, locale)).toBe(zone);
});

test.each([
  ["republica dominicana", "es-419", "America/Santo_Domingo"],
  ["Argentina", "es-ES", "America/Argentina/Buenos_Aires"],
  ["alemanha", "pt-BR", "Europe/Berlin"],
  ["Inde", "fr", "Asia/Kolkata"],
  ["Germany", "fr", "Europe/Berlin"],
  ["Mexico", "fr", "America/Mexico_City"],
  ["México", "es-419", expect.arrayContaining(["America/Mexico_City", "America/Tijuana"])],
  ["Trinidad and Tobago", "en-US", "America/Port_of_Spain"],
  ["España", "es-ES", ["Europe/Madrid", "Atlantic/Canary"]],
  ["Salvador", "fr", expect.arrayContaining(["America/Bahia", "America/El_Salvador"])],
  ["San Juan", "en-US", expect.arrayContaining(["America/Puerto_Rico", "America/Argentina/San_Juan"])],
  ["EST", "en-US", expect.arrayContaining(["America/New_York", "America/Jamaica"])],
  ["Etc/GMT-5", "en-US", expect.arrayContaining(["America/New_York", "America/Bogota"])],
  ["+05:30", "en-US", ["Asia/Kolkata", "Asia/Colombo"]],
  ["Narnia", "en-US", "not-a-time-zone"],
  ["2027-01-01T00:00Z", "en-US", "not-a-time-zone"],
])("%s in %s reads as %o", async (typed, locale, expected) => {
  expect(await reading(typed, locale)).toEqual(expected);
});

test("a zone that the server has can be typed back", async () => {
  expect(await reading("etc/gmt-5", "en-US", "Etc/GMT-5")).toBe("Etc/GMT-5");
});

test("every suggestion fits, and is taken by its value or its label", async () => {
  const places = new Map((await atlasIn("fr")).map((place) => [place.zone, place]));
  for (const place of [...places.values(), ...(await placesLike("EST", "fr", NOW))]) {
    const { name, value } = placeSuggestion(speaking("fr"), place, NOW);
    expect([name.length <= 100, await reading(value), await reading(name)]).toEqual([true, place.zone, place.zone]);
  }
});

test("every country is taken or offered, in each language", async () => {
  for (const { locale } of EVERY_SAY) {
    const countries = (await atlasIn(locale)).filter(({ isCountry }) => isCountry);
    const mainZones = new Map(countries.toReversed().map(({ keys, zone }) => [keys[0], zone]));
    for (const [name, zone] of mainZones) expect([await reading(name, locale)].flat(), name).toContain(zone);
  }
}, 30_000);

test("a refusal gives each choice's place, zone and time", async () => {
  const { problem } = await findPlace("San Juan", "es-ES", NOW).catch((error) => error);
  expect(whichZoneText(speaking("es-ES"), problem)).toMatch(
    /San Juan, Puerto Rico · `America\/Puerto_Rico` · mar,? 8:00/,
  );
});
