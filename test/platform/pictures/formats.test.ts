import { createCanvas, loadImage } from "@napi-rs/canvas";
import { afterAll, expect, test } from "vitest";
import { presentMessage } from "../../../demo/present.ts";
import { draw } from "../../../src/features/dominoes/pictures/draw-table.ts";
import { Painter } from "../../../src/platform/pictures/painter.ts";
import { ALICE } from "../../demo/fixtures.ts";
import { tableScenes } from "../../support/scenes.ts";

const scenes = tableScenes(40);
const painter = new Painter(() => {});
const paint = (scene) => painter.paint(scene, "server", 60_000);
afterAll(() => painter.close());

function pixelsOf(image) {
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height).data;
}

test("a table is sent as it was drawn, sharp and to its corners", async () => {
  for (const scene of scenes) {
    const sent = pixelsOf(await loadImage(await paint(scene)));
    const drawn = pixelsOf(draw(scene));
    const errors = drawn.map((value, at) => Math.abs(value - sent[at]));
    expect(Math.max(...errors.subarray(0, 4), ...errors.subarray(-4))).toBeLessThan(16);
    expect(errors.filter((error) => error > 16).length / errors.length).toBeLessThan(0.01);
  }
});

test("the demo knows the size of a table's picture, and gives none for one that is cut short", async () => {
  const data = await paint(scenes[0]);
  const { width, height } = draw(scenes[0]);
  const attachments = [data, data.subarray(0, 22)].map((data) => ({ id: "1", filename: "table.jpeg", data }));
  const { pictures } = presentMessage({ attachments, components: [], pings: [] }, ALICE);
  expect(pictures.map(({ size }) => size)).toEqual([{ width, height }, undefined]);
});
