import { expect, test } from "vitest";
import { Domino } from "../../../src/features/dominoes/rules/set/domino.ts";
import { summarize } from "../../../src/features/dominoes/rules/set/summary.ts";
import { parseTiles } from "../../../src/features/dominoes/rules/set/typed-tiles.ts";
import { outcome } from "../../support/problems.ts";

const read = (typed) => outcome(() => parseTiles(typed).join(", "));

test.each([
  ["0 - 2", 2, 0, true, false, 2],
  ["3 - 5", 5, 3, false, false, 8],
  ["4 - 4", 4, 4, false, true, 8],
  ["2 - 5", 5, 2, false, false, 7],
  ["0 - 0", 0, 0, true, true, 0],
  ["0 - 6", 6, 0, true, false, 6],
  ["3 - 3", 3, 3, false, true, 6],
])("the tile %s", (name, major, minor, isBlank, isDouble, weight) => {
  const tile = new Domino(minor, major);
  expect([String(tile), tile.major, tile.minor, tile.isBlank, tile.isDouble, tile.weight]).toEqual([
    name,
    major,
    minor,
    isBlank,
    isDouble,
    weight,
  ]);
});

test("all 28 tiles, from halves in either order", () => {
  const names = [];
  for (let major = 0; major <= 6; major++) {
    for (let minor = 0; minor <= major; minor++) {
      names.push(`${minor} - ${major}`);
      for (const tile of [new Domino(major, minor), new Domino(minor, major)]) {
        expect([tile.major, tile.minor, tile.weight, tile.isBlank, tile.isDouble]).toEqual([
          major,
          minor,
          major + minor,
          minor === 0,
          major === minor,
        ]);
      }
    }
  }
  expect(Domino.SET.map(String)).toEqual(names);
  expect(names).toHaveLength(28);
});

test("halves outside the set make 0 - 0", () => {
  const odd = [
    [7, 8],
    [-1, 3],
    [2.5, 2],
    [3, 7],
    [Number.NaN, 1],
  ];
  expect(odd.map((halves) => String(new Domino(...halves)))).toEqual(Array(5).fill("0 - 0"));
});

test("rank is by major, then minor", () => {
  const ranked = parseTiles("0-2 3-5 4-4 2-5 0-0").sort((a, b) => b.compareTo(a));
  expect(ranked.join(", ")).toBe("3 - 5, 2 - 5, 4 - 4, 0 - 2, 0 - 0");
  expect(new Domino(5, 3).compareTo(new Domino(3, 5))).toBe(0);
});

test("a random domino is uniform over the 28 tiles", () => {
  const draw = (index) => Domino.random((below) => (below === 28 ? index : Number.NaN));
  expect(Array.from({ length: 28 }, (_, index) => draw(index))).toEqual(Domino.SET);
});

test.each([
  ["1-3 0-5 2-3 0-1 3-6 1-5 0-1 2-4 1-2 0-4 0-6 3-5 0-4 1-6 0-1 1-3 0-3 2-6 0-4 1-4", "3 - 6", "0 - 1", 0, 9],
  ["2-5 3-4 1-2 2-3 1-6 3-5 1-5 0-6 2-4 1-6 0-4 1-4 3-3 0-5 1-2 4-4 0-6 1-3 2-2 1-4", "3 - 5", "1 - 2", 3, 4],
  ["0-0", "0 - 0", "0 - 0", 1, 1],
  ["2-4 0-6 3-3", "0 - 6", "3 - 3", 1, 1],
])("the summary of %s", (tiles, ...expected) => {
  const { heaviest, lightest, doubles, blanks } = summarize(parseTiles(tiles));
  expect([String(heaviest), String(lightest), doubles, blanks]).toEqual(expected);
});

test("spellings of one tile", () => {
  const spellings = [
    "3-5",
    "3 - 5",
    "3 – 5",
    "3—5",
    "3−5",
    "3\u00a0-\u00a05",
    "5-3",
    "3|5",
    "3:5",
    "3/5",
    "[3|5]",
    "[ 3 | 5 ]",
    "(3-5)",
    "３－５",
    "٣-٥",
    "۳-۵",
    "३-५",
    "\u200f3\u200e-\u061c5\u2069",
    "(3, 5)",
    "3 -5",
    "3--5",
    "3 -- 5",
    "🁋",
    "🁗",
    "🁽",
    "🁋\ufe0f",
  ];
  expect(spellings.map((typed) => [typed, read(typed)])).toEqual(spellings.map((typed) => [typed, "3 - 5"]));
});

test("lists of tiles", () => {
  const lists = [
    "1-3,0-5",
    "1-3; 0-5;",
    "1 - 3 0 - 5",
    " 1-3\r\n0-5\t",
    "[1|3][0|5]",
    "🀻🀶",
    "1-3，0-5",
    "`1 - 3`, `0 - 5`",
    "[1-3, 0-5]",
    "((3, 1), (0, 5))",
    "[[3,1],[0,5]]",
    "1-3, 0-5.",
    "1-3. 0-5.",
    "1-3 / 0-5",
    "1-3/0-5",
    "1-3 - 0-5",
    "[1|3]-[0|5]",
    "1/3 0/5",
    "١-٣، ٠-٥",
    "• 1-3 • 0-5",
    "* 1-3 * 0-5",
    "- 1-3 - 0-5",
    "- 1 - 3 - 0 - 5",
    "-1-3 -0-5",
    "1. 1-3 2. 0-5",
    "9) 1 - 3 10) 0 - 5",
    "1.- `1-3` 2.- `0-5`",
    "1. (1, 3) 2. (0, 5)",
    "1: 1-3 2: 0-5",
    "1º 1-3 2º 0-5",
    "**1-3** **0-5**",
    "« 1-3 » ; « 0-5 »",
    ...["y", "e", "et", "and", "Y", "&"].map((word) => `1 - 3 ${word} 0 - 5`),
  ];
  expect(lists.map((typed) => [typed, read(typed)])).toEqual(lists.map((typed) => [typed, "1 - 3, 0 - 5"]));
  expect(read("🀱🁡🁣🂓")).toBe("0 - 0, 6 - 6, 0 - 0, 6 - 6");
});

test.each([
  ["1-2 7-8", "not-in-set", "7-8"],
  ["1-23", "not-in-set", "1-23"],
  ["1-2 banana 3-4", "not-a-tile", "banana"],
  ["3 - x", "not-a-tile", "3 - x"],
  ["1-2-3", "not-a-tile", "1-2-3"],
  ["1-2-3-4", "not-a-tile", "1-2-3-4"],
  ["1 - 2 - 3 - 4", "not-a-tile", "1 - 2 - 3 - 4"],
  ["1-2/3", "not-a-tile", "1-2/3"],
  ["1-2 3. 4-5", "not-a-tile", "3."],
  ["1. 1-2 2. 3", "not-a-tile", "2."],
  ["3,0,0,1", "not-a-tile", "3"],
  ["(1, 2, 3)", "not-a-tile", "1"],
  ["((3, 0), (7, 1))", "not-in-set", "(7, 1)"],
  ["1-2 et3-4", "not-a-tile", "et3-4"],
  ["1-2 3", "not-a-tile", "3"],
  ["2.5-3", "not-a-tile", "2.5-3"],
  ["-1-3", "not-a-tile", "-1-3"],
  ["🀰", "not-a-tile", "🀰"],
])("%s is refused, quoting the piece", (typed, kind, piece) => {
  expect(read(typed)).toEqual({ kind, typed: piece });
});

test("from 1 to 100 tiles", () => {
  expect(parseTiles("1-2 ".repeat(100))).toHaveLength(100);
  expect([read("1-2 ".repeat(101)).kind, read(" , ").kind]).toEqual(["tile-count", "tile-count"]);
});
