import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { drawTable } from "../../src/pictures/draw-table.ts";
import { palettePng } from "../../src/pictures/palette-png.ts";
import { tableScenes } from "../support/scenes.ts";

async function seenOn(theme, png) {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.fillStyle = theme;
  pen.fillRect(0, 0, image.width, image.height);
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height).data;
}

test.each(["white", "black"])("a table looks as it was drawn, corners and edges too, on %s", async (theme) => {
  for (const scene of tableScenes(40)) {
    const drawn = await seenOn(theme, drawTable(scene).toBuffer("image/png"));
    const sent = await seenOn(theme, palettePng(drawTable(scene)));
    expect(sent.length).toBe(drawn.length);
    let [worst, changed] = [0, 0];
    for (let at = 0; at < drawn.length; at++) {
      worst = Math.max(worst, Math.abs(drawn[at] - sent[at]));
      if (drawn[at] !== sent[at]) changed++;
    }
    expect(worst).toBeLessThanOrEqual(24);
    expect(changed / drawn.length).toBeLessThan(0.05);
  }
});
