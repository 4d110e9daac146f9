import { expect, test } from "vitest";
import { summarize } from "../../../src/features/dominoes/rules/set/summary.ts";
import { parseTiles } from "../../../src/features/dominoes/rules/set/typed-tiles.ts";
import { dominoesView } from "../../../src/features/dominoes/views/summary.ts";
import { english } from "../../../src/platform/languages/language.ts";

function viewOf(typed) {
  const tiles = parseTiles(typed);
  return dominoesView(english, tiles, summarize(tiles), "typed", new Map([["domino-table", "7"]]));
}

test("a summary gives the total of pips, and points to a table", () => {
  expect(viewOf("3-5 6-6 0-1").embed.description).toMatch(/<\/domino-table open:7>.*\b21 pips/s);
});

test("of tiles that are all alike, none is ringed", () => {
  expect(viewOf("3-5 5-3").picture).toMatchObject({ scene: { rings: [] }, alt: "2 tiles, each of them 3 - 5." });
  expect(viewOf("3-5 3-5 0-1").picture.scene.rings.map(({ at }) => at)).toEqual([1, 2]);
});
