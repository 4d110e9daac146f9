import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseBet, parseMaxBet, parseNewPot, parseStartingPot } from "../../../src/features/dice/rules/pots/amount.ts";
import { readNumber } from "../../../src/features/dice/rules/pots/number-words.ts";
import { toNumber } from "../../../src/features/dice/rules/pots/numerals.ts";
import { betSuggestions, withoutLabel } from "../../../src/features/dice/views/suggestions.ts";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { EVERY_SAY, speaking } from "../../../src/platform/languages/index.ts";
import { outcome, refusalText } from "../../support/problems.ts";

/** With a pot of $80: the bet, both readings, or the kind of refusal. */
function read(say, typed) {
  const bet = outcome(() => parseBet(typed, 80, 80, say.notation));
  return bet.readings ?? bet.kind ?? bet;
}

function expectReadings(say, readings) {
  expect(Object.fromEntries(Object.keys(readings).map((typed) => [typed, read(say, typed)]))).toEqual(readings);
}

const NO = "not-an-amount";
const INCOMPLETE = "incomplete-amount";

const EVERYWHERE = {
  10: 10,
  $10: 10,
  "10$": 10,
  "10.00": 10,
  "10 dollars": 10,
  "1,000": 1000,
  "1 000": 1000,
  "1'000": 1000,
  "1k": 1000,
  "1.5k": 1500,
  "2m": 2e6,
  "1b": 1e9,
  "1t": 1e12,
  all: 80,
  "all in": 80,
  max: 80,
  half: 40,
  "25%": 20,
  0: 0,
  $0: 0,
  "0%": "empty-bet",
  "0.00": "empty-bet",
  10.5: "not-whole",
  "1,500k": [1500, 1.5e6],
  "1,000,000": 1e6,
  "١٠": 10,
  "۱۰": 10,
  "१०": 10,
  "１０": 10,
  "𝟙𝟘": 10,
  "١٬٠٠٠": 1000,
  "١٫٥k": 1500,
  "٢٥٪": 20,
  "1k5": INCOMPLETE,
  "1m200": INCOMPLETE,
  "1e3": NO,
  "1e0": NO,
  k: NO,
  "1 k k": NO,
  "10 20": NO,
};

const SPANISH = {
  "2 mil": 2000,
  "2MIL": 2000,
  mil: 1000,
  cien: 100,
  diez: 10,
  "dos mil": 2000,
  "2 mil 500": 2500,
  "1.5 mil": 1500,
  "medio millón": 5e5,
  "millon y medio": 1.5e6,
  "2 millones de dólares": 2e6,
  "2 mil millones": 2e9,
  "1mill": 1e6,
  "mil quinientos millones": 1.5e9,
  "un billón": 1e12,
  "1 billion": [1e9, 1e12],
  "ciento treinta y dos": 132,
  DIECISEIS: 16,
  Todo: 80,
  "la mitad": 40,
  "diez por ciento": 8,
  cero: "empty-bet",
  "1.000.000": 1e6,
  "1.500k": [1500, 1.5e6],
  "mil mil": NO,
  "dos tres": NO,
  "doscientos cien": NO,
  "diez y": INCOMPLETE,
  "un millón doscientos": INCOMPLETE,
  "un millón doscientos mil": 1.2e6,
  "un medio millón": NO,
};

test.each([
  [
    "en-US",
    {
      "1 mil": 1e6,
      "1mill": 1e6,
      "1 million": 1e6,
      "1 billion": 1e9,
      ten: 10,
      "a hundred": 100,
      "5 hundred": 500,
      "twenty-five": 25,
      "two thousand, five hundred and six": 2506,
      "half a million": 5e5,
      "two and a half grand": 2500,
      mil: NO,
      "dos mil": NO,
      todo: NO,
      "one fifty": NO,
      "one half million": 5e5,
      "two million five": INCOMPLETE,
      "ten ten": NO,
      "50 cents": NO,
    },
  ],
  ["unknown", { "1.000": [1, 1000], "1,5k": [1500, 15_000] }],
  ["es-ES", { ...SPANISH, "1.000": 1000, "1,5k": 1500, "10,00": 10, "1000.000": [1000, 1e6], "1.000%": NO }],
  ["es-419", { ...SPANISH, "1.000": [1, 1000], "1,5k": [1500, 15_000] }],
  [
    "pt-BR",
    {
      "2 mil": 2000,
      "1.000": 1000,
      "1,5k": 1500,
      "1,5 mil": 1500,
      "R$ 1.000,00": 1000,
      "10 reais": 10,
      cem: 100,
      dez: 10,
      "mil e quinhentos": 1500,
      "meio milhao": 5e5,
      "2 milhões": 2e6,
      "2 mi": 2e6,
      "1 bi": 1e9,
      "1 bilhão": 1e9,
      "1 tri": 1e12,
      tudo: 80,
      metade: 40,
      "10,50": "not-whole",
      "1,0000": [1, 10_000],
      "1mill": NO,
      "um milhão e duzentos": INCOMPLETE,
    },
  ],
  [
    "fr",
    {
      "1,5k": 1500,
      "1,5 k$": 1500,
      "1.000": [1, 1000],
      "2 mil": [2000, 2e6],
      cent: 100,
      "dix mille": 1e4,
      "deux cents": 200,
      "quatre-vingt-dix-sept": 97,
      "soixante et onze": 71,
      "un million": 1e6,
      "un demi-million": 5e5,
      "2 Md": 2e9,
      "1 milliard": 1e9,
      "1 billion": 1e12,
      tout: 80,
      MOITIÉ: 40,
      moitie: 40,
      "25 pour cent": 20,
      "quinze cents": 1500,
      "cinquante cents": NO,
      "1 demi-million": NO,
      "un million deux": INCOMPLETE,
      "50 cents": NO,
    },
  ],
])("%s has its own words and separators", (locale, readings) => {
  expectReadings(speaking(locale), readings);
});

test.each([
  ["es-ES", "un millón doscientos", /está incompleto/],
  ["fr", "1.000", /est ambigu.*1\s\$ ou 1\s000\s\$/],
  ["pt-BR", "abc", /\d; 25%; metade/],
])("in %s, the suggestion for %s says what is wrong", (locale, typed, label) => {
  expect(betSuggestions(speaking(locale), typed, 80, 0)[0].name).toMatch(label);
});

const sums = fc.oneof(...[100, 20_000, 2e6, MAX_POT].map((max) => fc.integer({ min: 1, max })));

describe.each(EVERY_SAY.map((say) => [say.locale, say]))("in %s", (_, say) => {
  const { notation } = say;

  test("the spellings that all languages share keep their meaning", () => {
    expectReadings(say, EVERYWHERE);
  });

  test("each word of the `typed.` lines is read as its line says", () => {
    const { all, half, none, dollars, percent, links, numbers, units } = notation;
    expect([...all, ...half, ...none, ...dollars, ...percent, ...links]).not.toContain("");
    for (const [word, values] of numbers) expect(readNumber(word, notation).map(toNumber), word).toEqual(values);
    for (const [word, values] of units) expect(readNumber(`1 ${word}`, notation).map(toNumber), word).toEqual(values);
  });

  test("every sum that Pips prints reads back as itself", () => {
    const property = fc.property(sums, (sum) => {
      for (const printed of [say.money(sum), say.count(sum)]) {
        expect([read(say, printed), parseStartingPot(printed, notation), parseMaxBet(printed, notation)]).toEqual([
          sum,
          sum,
          sum,
        ]);
      }
      for (const dollars of [sum, -sum]) {
        expect(parseNewPot(say.signedMoney(dollars), notation)).toEqual({ dollars, isRelative: true });
      }
    });
    fc.assert(property, { seed: 1 });
    expect([say.money(0), say("settings.none")].map((printed) => parseMaxBet(printed, notation))).toEqual([0, 0]);
  });

  test("a suggestion's label, pasted back, bets what its value does", () => {
    const typings = fc.oneof(
      fc.constantFrom("", "0", "1.5k", "abc", "1,500k", "1m200"),
      sums.map(say.money),
      sums.map(String),
    );
    const property = fc.property(sums, typings, (pot, typed) => {
      const bet = (text) => outcome(() => parseBet(text, pot, pot, notation));
      for (const { name, value } of betSuggestions(say, typed, pot, 0)) {
        expect(bet(withoutLabel(say, name)), name).toEqual(bet(value));
        if (value !== typed) expect(bet(value)).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 2 });
    const [{ name }] = betSuggestions(say, "1 million 200 thousand 500", 5e6, 0);
    expect(read(say, withoutLabel(say, name))).toBe(1_200_500);
  });

  test("a refusal offers only amounts that would be taken", () => {
    const bet = (typed) => parseBet(typed, 80, 80, notation);
    for (const parse of [bet, parseNewPot, parseStartingPot, parseMaxBet]) {
      const description = refusalText(
        say,
        outcome(() => parse("abc", notation)),
      );
      const offers = [...description.matchAll(/`(.+?)`/g)].map(([, offer]) => offer);
      const examples = offers.filter((offer) => !["amount", "starting-pot", "max-bet"].includes(offer));
      expect(examples.length).toBeGreaterThan(1);
      for (const example of examples) expect(() => parse(example, notation), example).not.toThrow();
    }
  });
});
