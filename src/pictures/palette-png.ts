// The canvas's own PNG encoder costs several times what drawing does. A table has so few colours that a byte a pixel
// holds them, which leaves a quarter as much to compress.
import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "@napi-rs/canvas";
import { INK } from "./canvas.ts";

/** Red, green, blue and alpha, the first three multiplied by the last, as the canvas keeps them. */
type Colour = number[];

const CLEAR = "#00000000";
/** The inks that touch on a table. A smoothed edge is a blend of such a pair. At most 16 fit. */
const EDGES = [
  [INK.felt, CLEAR],
  [INK.felt, INK.slate],
  [INK.felt, INK.light],
  [INK.felt, INK.ivory],
  [INK.felt, INK.latest],
  [INK.felt, INK.sky],
  [INK.slate, CLEAR],
  [INK.slate, INK.light],
  [INK.slate, INK.dimmed],
  [INK.pip, INK.ivory],
  [INK.pip, INK.latest],
  [INK.pip, INK.dimmed],
  [INK.pip, INK.sky],
  [INK.divider, INK.ivory],
  [INK.divider, INK.latest],
  [INK.divider, INK.dimmed],
] as const;
const SHADES = 16;

const PALETTE = EDGES.flatMap(([from, to]) => blends(colourOf(from), colourOf(to)));
const nearestByPixel = new Map<number, number>();

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const PALETTE_CHUNKS = [
  chunk("PLTE", Buffer.from(PALETTE.flatMap(withoutAlpha))),
  chunk("tRNS", Buffer.from(PALETTE.map(([, , , alpha = 0]) => alpha))),
];

/** A PNG of a picture that is drawn in a table's inks. */
export function palettePng(canvas: Canvas): Buffer {
  // The size, then 8 bits a pixel (8) from a palette (3).
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(canvas.width, 0);
  header.writeUInt32BE(canvas.height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    ...PALETTE_CHUNKS,
    chunk("IDAT", deflateSync(indexedRows(canvas), { level: 1 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Each row is a zero, for "no filter", and then its pixels' places in the palette. */
function indexedRows(canvas: Canvas): Uint8Array {
  const { width, height } = canvas;
  const { buffer, byteOffset } = canvas.data();
  const pixels = new Int32Array(buffer, byteOffset, width * height);
  const rows = new Uint8Array((width + 1) * height);
  let previous = 0;
  let index = nearest(previous);
  for (let y = 0; y < height; y++) {
    for (let at = y * width, end = at + width; at < end; at++) {
      const pixel = pixels[at] as number;
      if (pixel !== previous) index = nearest(pixel);
      previous = pixel;
      rows[at + y + 1] = index;
    }
  }
  return rows;
}

function nearest(pixel: number): number {
  return nearestByPixel.get(pixel) ?? findNearest(pixel);
}

function findNearest(pixel: number): number {
  const wanted = new Uint8Array(Int32Array.of(pixel).buffer);
  const distances = PALETTE.map((colour) => colour.reduce((sum, part, at) => sum + (part - (wanted[at] ?? 0)) ** 2, 0));
  const index = distances.indexOf(Math.min(...distances));
  nearestByPixel.set(pixel, index);
  return index;
}

function colourOf(ink: string): Colour {
  return [...Buffer.from(ink.slice(1).padEnd(8, "f"), "hex")];
}

function blends(from: Colour, to: Colour): Colour[] {
  return Array.from({ length: SHADES }, (_, shade) =>
    from.map((part, at) => Math.round(part + (((to[at] ?? 0) - part) * shade) / (SHADES - 1))),
  );
}

function withoutAlpha(colour: Colour): number[] {
  return colour.slice(0, 3).map((part) => Math.round((part * 255) / (colour[3] || 1)));
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length, 0);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
