import fc from "fast-check";
import { expect, test } from "vitest";
import { placeBet } from "../../../src/features/dice/rules/player.ts";
import {
  parseBet,
  parseMaxBet,
  parseNewPot,
  parseStartingPot,
  potAfter,
} from "../../../src/features/dice/rules/pots/amount.ts";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { NEW_SERVER } from "../../../src/features/servers/rules/server.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { playing } from "../../support/players.ts";
import { outcome, refusalText } from "../../support/problems.ts";

const { notation } = english;
const read = (typed, pot = 75) => outcome(() => parseBet(typed, pot, pot, notation));

test.each([
  [
    10,
    [
      "10",
      " 10 ",
      "$10",
      "10$",
      "10.00",
      "１０",
      "＄１０",
      "$ 10",
      "10 $",
      "+10",
      "010",
      "10.",
      "10 dollars",
      "\u200b10",
    ],
  ],
  [
    1000,
    ["1,000", "1 000", "1\u00a0000", "1\u202f000", "1k", "1K", "1 k", "$1k", "1'000", "1_000", "1,000.00", "1.000,00"],
  ],
  [1500, ["1.5k", "1.50K"]],
  [500, [".5k", "0.5k"]],
  [1005, ["1.005k"]],
  [100_000, ["1,00,000"]],
  [2_000_000, ["2m", "2 million", "2.000.000", "2,000,000"]],
  [8_200_000, ["8.2m"]],
  [1_000_000_000, ["1b"]],
  [75, ["all", "ALL", "all in", "All-In", " all  in ", "max", "100%"]],
  [37, ["half", "Half", "50%", "50 %"]],
  [18, ["25%", "２５％"]],
  [9, ["12.5%", "12,5%"]],
  [1, ["1%", "0.001%"]],
  [0, ["0", "$0", " 0 ", "0$", "０"]],
])("spellings of %i", (dollars, spellings) => {
  expect(spellings.map((typed) => [typed, read(typed)])).toEqual(spellings.map((typed) => [typed, dollars]));
});

test.each([
  [
    "not-an-amount",
    [
      "abc",
      "1e3",
      "0x10",
      "NaN",
      "Infinity",
      "10 20",
      "",
      "$",
      "%",
      ".",
      "k",
      "10²",
      "½",
      "1..5",
      "--5",
      "1,0000",
      "5-",
      "1kk",
      "1,000%",
      "€5",
      "1 constructor",
    ],
  ],
  ["not-whole", ["10.5", "1.2345k", "0.5", "0.001", "1,000.50"]],
  ["empty-bet", ["0%", "0.0%", "-0", "0k", "0.00", "00"]],
])("refused as %s", (kind, spellings) => {
  expect(spellings.map((typed) => [typed, read(typed).kind])).toEqual(spellings.map((typed) => [typed, kind]));
});

test.each([
  ["1.000", 1, 1000],
  ["1.500", 1.5, 1500],
  ["1,5k", 1500, 15_000],
  ["1,500k", 1500, 1_500_000],
  ["10,00", 10, 1000],
])("%s is ambiguous: %s or %s", (typed, ...readings) => {
  expect(read(typed)).toMatchObject({ kind: "ambiguous-amount", typed, readings });
});

test.each(["-5", "−5", "-$5", "$-5", "-1%", "51", "101%", "9".repeat(100)])(
  "%s is out of range, never lowered",
  (typed) => {
    expect(outcome(() => placeBet(playing(50), NEW_SERVER.settings, typed))).toMatchObject({
      kind: "bet-out-of-range",
      most: 50,
    });
  },
);

test("a share is never below $1, and is exact at the cap", () => {
  expect([read("half", 1), read("29%", 100), read("99.9999999999%", MAX_POT)]).toEqual([1, 29, MAX_POT - 1]);
});

test("a sum takes no shares, and 0 is just $0", () => {
  const sum = (typed) => outcome(() => parseMaxBet(typed, notation));
  expect(["0", "0.00", "1.5k", "1t"].map(sum)).toEqual([0, 0, 1500, MAX_POT]);
  expect(["half", "all", "5%"].map((typed) => sum(typed).kind)).toEqual(Array(3).fill("not-a-sum"));
  expect(["-1", "1000000000001"].map((typed) => sum(typed).kind)).toEqual(Array(2).fill("sum-out-of-range"));
});

test("any text gives a whole number or a problem, and only a plain zero quits", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0015,. $%k-+e"), maxLength: 7 });
  fc.assert(
    fc.property(text, (typed) => {
      const bet = read(typed);
      return bet === 0 ? /^[ $]*0[ $]*$/.test(typed) : Number.isInteger(bet) || "kind" in bet;
    }),
    { seed: 2, numRuns: 5000 },
  );
});

test("a sign makes a new pot a change to the old one", () => {
  const from1200 = (typed) => outcome(() => potAfter(1200, parseNewPot(typed, notation)));
  expect(["100", "+100", "+ $1k", "-100", "−$100", "$-1,200", "0", "+0"].map(from1200)).toEqual([
    100, 1300, 2200, 1100, 1100, 0, 0, 1200,
  ]);
  expect(["-1201", "+1t", "+10%"].map((typed) => from1200(typed).kind)).toEqual([
    "change-out-of-range",
    "change-out-of-range",
    "not-a-sum",
  ]);
});

const refusalOf = (action) => refusalText(english, outcome(action));
const offers = (text) => [...text.matchAll(/`(.+?)`/g)].map(([, offer]) => offer);

test("a max bet of none is no limit, in any letter case", () => {
  expect(["none", "None", " NONE ", "0"].map((typed) => parseMaxBet(typed, notation))).toEqual([0, 0, 0, 0]);
});

test.each([
  ["amount", parseNewPot],
  ["starting-pot", parseStartingPot],
  ["max-bet", parseMaxBet],
])("a refused %s is named, and offered only what it takes", (name, parse) => {
  for (const typed of ["abc", "half", "1.5", "1.000", "2t"]) {
    const [option, ...examples] = offers(refusalOf(() => parse(typed, notation)));
    expect([option, examples.length > 1]).toEqual([name, true]);
    for (const example of examples) expect(() => parse(example, notation)).not.toThrow();
  }
});

test.each([
  [1, 1, "1 25% half all"],
  [50, 50, "5 25% half all"],
  [100, 30, "2 25% all"],
  [5000, 5, "1 all"],
])("a refused bet is offered only what a pot of %i and a limit of %i allow", (pot, most, examples) => {
  expect(offers(refusalOf(() => parseBet("abc", pot, most, notation))).join(" ")).toBe(`amount ${examples}`);
});
