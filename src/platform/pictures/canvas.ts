import { createRequire } from "node:module";
import { type Canvas, createCanvas, GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";

export type Pen = SKRSContext2D;

/** Pictures have their own background, so that they read the same on a light theme and a dark one. */
export const INK = {
  felt: "#17513c",
  panel: "#0f3a2b",
  faint: "#2f6d56",
  soft: "#b9d8ca",
  slate: "#23262e",
  ivory: "#fbf7ec",
  dimmed: "#9a9ca1",
  divider: "#66625a",
  pip: "#1b1d22",
  light: "#f2f3f5",
  gold: "#ffd24a",
  sky: "#8fdcff",
  rise: "#57d98a",
  fall: "#ff7b7f",
} as const;

/** The medals, from first place to third. */
export const METALS: string[] = [INK.gold, "#d5dae2", "#e0995e"];

// Pips brings its own fonts, as the host may have none. Each file needs its own family name, or only the first would be
// searched for a letter.
const SUBSETS = ["latin", "latin-ext", "cyrillic", "greek", "vietnamese"];
const { resolve } = createRequire(import.meta.url);
for (const subset of SUBSETS) {
  GlobalFonts.registerFromPath(resolve(`@fontsource/inter/files/inter-${subset}-600-normal.woff2`), `pips-${subset}`);
}
export const FONT: string = SUBSETS.map((subset) => `"pips-${subset}"`).join(",");

// One canvas serves every picture. The garbage collector does not count a canvas's pixels, so new canvases would pile
// up by the gigabyte.
const canvas = createCanvas(1, 1);

/** For measuring text before the size of a picture is known. */
export const RULER: Pen = canvas.getContext("2d");

/** Draws on a ground that fills the corners, as a JPEG needs. The result is valid only until the next picture is drawn. */
export function onSheet(width: number, height: number, ground: string, draw: (pen: Pen) => void): Canvas {
  Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = ground;
  pen.fillRect(0, 0, width, height);
  draw(pen);
  return canvas;
}

/** Draws on a rounded card. */
export function onCard(width: number, height: number, ground: string, draw: (pen: Pen) => void): Canvas {
  return onSheet(width, height, "transparent", (pen) => {
    box(pen, 0, 0, width, height, 16, ground);
    draw(pen);
  });
}

export function box(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function dot(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function line(pen: Pen, x1: number, y1: number, x2: number, y2: number, width: number, colour: string): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
  pen.beginPath();
  pen.moveTo(x1, y1);
  pen.lineTo(x2, y2);
  pen.stroke();
}

/** `size`, or the largest below it at which the text is no wider than `room`. */
export function sizeToFit(pen: Pen, text: string, size: number, room: number): number {
  return Math.min(size, Math.floor((size * room) / widthOf(pen, text, size)));
}

export function widthOf(pen: Pen, text: string, size: number): number {
  pen.font = `${size}px ${FONT}`;
  return pen.measureText(text).width;
}

export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: Pen["textAlign"] = "center",
): void {
  Object.assign(pen, { font: `${size}px ${FONT}`, fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}
