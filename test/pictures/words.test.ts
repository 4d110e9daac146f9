import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { describe, expect, test, vi } from "vitest";
import { MAX_POT } from "../../src/core/pots/money.ts";
import { EVERY_SAY, LANGUAGES } from "../../src/languages/index.ts";
import { drawChart } from "../../src/pictures/chart.ts";
import { drawTable } from "../../src/pictures/draw-table.ts";
import { drawTiles } from "../../src/pictures/draw-tiles.ts";
import { longestReplies } from "../support/longest-replies.ts";

const DRAW = { chart: drawChart, table: drawTable, tiles: drawTiles };
const PEN = Object.getPrototypeOf(createCanvas(1, 1).getContext("2d"));
const SMALLEST_SIZE = 12;

GlobalFonts.registerFromPath("node_modules/@fontsource/inter/files/inter-latin-100-normal.woff2", "Thin");

function widthOf(letter, family) {
  const pen = createCanvas(1, 1).getContext("2d");
  pen.font = `100px ${family}`;
  return pen.measureText(letter).width;
}

/** A letter that the font lacks is a box, or is borrowed from the machine, and then its thin cut borrows the same one. */
const isMissing = (letter) =>
  [widthOf("\u{10fffd}", "Pips"), widthOf(letter, "Thin")].includes(widthOf(letter, "Pips"));

/** Each text of a picture, with the place that it takes. */
function textsIn(scene) {
  const texts = [];
  const spy = vi.spyOn(PEN, "fillText").mockImplementation(function (text, x, y) {
    const { width } = this.measureText(text);
    const left = x - width * { left: 0, center: 0.5, right: 1 }[this.textAlign];
    texts.push({ text, left, right: left + width, y: y + this.getTransform().f, size: Number.parseFloat(this.font) });
  });
  DRAW[scene.kind](scene);
  spy.mockRestore();
  return texts;
}

test("the font has accents, marks and no-break spaces, and a letter that it lacks is noticed", () => {
  expect([..."áâãàçéêèëíîïñóôõœúùûüÁÀÇÉÍÑÓŒÚ¿¡’«»ºª\u00a0\u202f字ж"].filter(isMissing)).toEqual(["字", "ж"]);
});

describe.each(EVERY_SAY.map((say) => [say.locale, say]))("pictures in %s", (locale, say) => {
  const { catalogue } = Object.values(LANGUAGES).find(({ locales }) => locales.includes(locale));

  test("have every letter that they write", () => {
    const drawn = Object.entries(catalogue).filter(([key]) => /^(chart|layout|summary)\./.test(key));
    const letters = new Set(drawn.map(([, text]) => text).join("") + say.money(MAX_POT));
    expect([...letters].filter(isMissing)).toEqual([]);
  });

  test("keep their words inside, apart and large enough to read", () => {
    const scenes = longestReplies(say).flatMap(({ picture }) => picture?.scene ?? []);
    const captioned = ["layout.empty", "layout.blocked", "layout.ended"].map((key) => ({
      kind: "table",
      panels: [{ layout: null, ends: [], caption: say(key, { hand: 1000 }) }],
    }));
    for (const texts of [...scenes, ...captioned].map(textsIn)) {
      expect(texts).not.toEqual([]);
      const touches = (one, other) =>
        one !== other && Math.abs(one.y - other.y) < one.size && one.left < other.right && other.left < one.right;
      const isUnfit = (one) =>
        one.left < 4 || one.right > 596 || one.size < SMALLEST_SIZE || texts.some((other) => touches(one, other));
      expect.soft(texts.filter(isUnfit)).toEqual([]);
    }
  });
});
