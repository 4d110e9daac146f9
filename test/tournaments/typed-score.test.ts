import { expect, test } from "vitest";
import { parseScore, parseScores } from "../../src/features/tournaments/rules/typed-score.ts";

const problemOf = (read, typed) => {
  try {
    return read(typed);
  } catch ({ problem }) {
    return problem.why ?? problem.kind;
  }
};

test.each([
  ...["200-187", "200 – 187", "200:187", "200/187", "200 187", "200 to 187", "200 a 187", "200 x 187", "200 à 187"],
  ...[
    "187-200",
    " 200  TO  187 ",
    "200X187",
    "200×187",
    "200 A 187",
    "200 À 187",
    "200 a\u0300 187",
    "200,187",
    "200, 187",
  ],
  ...["200\u00a0-\u00a0187", "２００－１８７", "٢٠٠-١٨٧", "200—187", "200 vs 187"],
])("%j is 200 to 187", (typed) => expect(parseScores(typed)).toEqual([200, 187]));

test.each([
  ["0-6", [6, 0]],
  ["1,200-9.999", [9999, 1200]],
  ["200", "one-score"],
  ["1,200", "one-score"],
  ["200-187-40", "too-many-scores"],
  ["150-150", "level-score"],
  ["10000-5", "score-too-high"],
  ["-5 200", "not-two-scores"],
  ["20.5", "not-two-scores"],
  ["we won", "not-two-scores"],
])("%j gives %j", (typed, expected) => expect(problemOf(parseScores, typed)).toEqual(expected));

test("a form's box takes one whole number", () => {
  const read = ["0", " 200 ", "1,200", "", "200-187", "-5", "2.5"].map((typed) => problemOf(parseScore, typed));
  expect(read).toEqual([0, 200, 1200, ...Array(4).fill("not-a-score")]);
});
