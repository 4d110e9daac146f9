import { expect, test } from "vitest";
import { summarize } from "../../../src/features/dominoes/rules/set/summary.ts";
import { parseTiles } from "../../../src/features/dominoes/rules/set/typed-tiles.ts";
import { dominoesView } from "../../../src/features/dominoes/views/summary.ts";
import { english } from "../../../src/platform/languages/language.ts";

function viewOf(typed) {
  const tiles = parseTiles(typed);
  return dominoesView(english, tiles, summarize(tiles), "typed", true);
}

test("a summary gives the total of pips, and has Play", () => {
  const { embed, rows } = viewOf("3-5 6-6 0-1");
  expect(embed.description).toMatch(/\b21 pips/);
  expect(rows[0].toJSON().components).toMatchObject([{ label: "Play", custom_id: "play" }]);
});

test("of tiles that are all alike, none is ringed", () => {
  expect(viewOf("3-5 5-3").picture).toMatchObject({ scene: { rings: [] }, alt: "2 tiles, each of them 3 - 5." });
  expect(viewOf("3-5 3-5 0-1").picture.scene.rings.map(({ at }) => at)).toEqual([1, 2]);
});
