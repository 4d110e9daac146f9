import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { describe, expect, test, vi } from "vitest";

import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { EVERY_SAY, LANGUAGES } from "../../../src/platform/languages/index.ts";
import { FONT } from "../../../src/platform/pictures/canvas.ts";
import { drawable } from "../../../src/platform/pictures/letters.ts";
import { longestReplies } from "../../support/longest-replies.ts";

const DRAWERS = import.meta.glob("../../../src/features/*/pictures/*.ts", { eager: true });
const PEN = Object.getPrototypeOf(createCanvas(1, 1).getContext("2d"));
const SMALLEST_SIZE = 12;

const THIN = FONT.replaceAll("pips-", "thin-");
for (const [, subset] of FONT.matchAll(/pips-([a-z-]+)/g)) {
  GlobalFonts.registerFromPath(
    `node_modules/@fontsource/inter/files/inter-${subset}-100-normal.woff2`,
    `thin-${subset}`,
  );
}

const ruler = createCanvas(1, 1).getContext("2d");
function shapeOf(letter, font) {
  ruler.font = `100px ${font}`;
  const { width, actualBoundingBoxLeft, actualBoundingBoxRight } = ruler.measureText(letter);
  return String([width, actualBoundingBoxLeft, actualBoundingBoxRight]);
}

/** A letter that the font lacks is a box, or is borrowed from the machine, and then its thin cut borrows the same one. */
const isMissing = (letter) => [shapeOf("\u{10fffd}", FONT), shapeOf(letter, THIN)].includes(shapeOf(letter, FONT));

/** Each text of a picture, with the place that it takes. */
function textsIn(scene) {
  const texts = [];
  const spy = vi.spyOn(PEN, "fillText").mockImplementation(function (text, x, y) {
    const { width } = this.measureText(text);
    const { e, f } = this.getTransform();
    const left = e + x - width * { left: 0, center: 0.5, right: 1 }[this.textAlign];
    if (text) texts.push({ text, left, right: left + width, y: y + f, size: Number.parseFloat(this.font) });
  });
  const { width } = DRAWERS[`../../../src/${scene.drawnBy}.ts`].draw(scene);
  spy.mockRestore();
  return { texts, width: scene.kind === "standings" ? width : 600 };
}

test("the font has accents, marks and no-break spaces, and a letter that it lacks is noticed", () => {
  expect([..."áâãàçéêèëíîïñóôõœúùûüÁÀÇÉÍÑÓŒÚ¿¡’«»ºª\u00a0\u202f字жא"].filter(isMissing)).toEqual(["字", "א"]);
});

test("a name is drawn only if the font has all its letters", () => {
  const letters = Array.from({ length: 0x3000 }, (_, code) => drawable(String.fromCodePoint(code)) ?? "");
  expect([...new Set(letters.join(""))].filter(isMissing)).toEqual([]);
  const drawn = ["Łukasz", "Алиса", "Ωμέγα", "Nguyễn", "O’Neil"];
  expect(drawn.map(drawable)).toEqual(drawn);
  expect(["Zoe\u0308 🌸", "Ana 字", "🌸", "علي"].map(drawable)).toEqual(["Zoë", null, null, null]);
});

describe.each(EVERY_SAY.map((say) => [say.locale, say]))("pictures in %s", (locale, say) => {
  const { catalogue } = Object.values(LANGUAGES).find(({ locales }) => locales.includes(locale));

  test("have every letter that they write", () => {
    const drawn = Object.entries(catalogue).filter(([key]) => /^(chart|layout|summary|standings)\./.test(key));
    const letters = new Set(drawn.map(([, text]) => text).join("") + say.money(MAX_POT));
    expect([...letters].filter(isMissing)).toEqual([]);
  });

  test("keep their words inside, apart and large enough to read", () => {
    const scenes = longestReplies(say).flatMap(({ picture }) => picture?.scene ?? []);
    for (const { texts, width } of scenes.map(textsIn)) {
      expect(texts).not.toEqual([]);
      const touches = (one, other) =>
        one !== other && Math.abs(one.y - other.y) < one.size && one.left < other.right && other.left < one.right;
      const isUnfit = (one) =>
        one.left < 4 || one.right > width - 4 || one.size < SMALLEST_SIZE || texts.some((other) => touches(one, other));
      expect.soft(texts.filter(isUnfit)).toEqual([]);
    }
  });
});
