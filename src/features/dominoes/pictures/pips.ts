import { box, dot, INK, type Pen } from "../../../platform/pictures/canvas.ts";
import type { Halves } from "../rules/match/layout.ts";

/** For each count, which places of a 3 by 3 grid hold a pip. */
const PLACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The pips of a square whose top left corner is at `x`, `y`. */
export function drawPips(pen: Pen, count: number, x: number, y: number, size: number, isTurned = false): void {
  for (const place of PLACES[count] ?? []) {
    const offsets = [place % 3, Math.floor(place / 3)].map((step) => size * (0.26 + 0.24 * step));
    const [across = 0, down = 0] = isTurned ? offsets.reverse() : offsets;
    dot(pen, x + across, y + down, size * 0.1, INK.pip);
  }
}

export interface TilePlace {
  x: number;
  y: number;
  /** The side of one half. */
  size: number;
  isUpright: boolean;
}

/** The first half goes on the left, or on top. */
export function drawTile(
  pen: Pen,
  [first, second]: Halves,
  { x, y, size, isUpright }: TilePlace,
  { ring, face = INK.ivory }: { ring?: string; face?: string },
): void {
  const [across, down] = isUpright ? [0, size] : [size, 0];
  if (ring) box(pen, x - 6, y - 6, size + across + 12, size + down + 12, size * 0.14 + 6, ring);
  if (ring) box(pen, x - 1, y - 1, size + across + 2, size + down + 2, size * 0.14 + 1, INK.pip);
  const inset = Math.min(2, size * 0.04);
  const [width, height] = [size + across - 2 * inset, size + down - 2 * inset];
  // The tile's edge shows below its face, which makes it look thick.
  box(pen, x + inset, y + inset, width, height + inset, size * 0.16, "#8c8470");
  box(pen, x + inset, y + inset, width, height - inset / 2, size * 0.16, face);
  if (isUpright) box(pen, x + size * 0.12, y + size - 1, size * 0.76, 2, 1, INK.divider);
  else box(pen, x + size - 1, y + size * 0.12, 2, size * 0.76, 1, INK.divider);
  drawPips(pen, first, x, y, size, !isUpright);
  drawPips(pen, second, x + across, y + down, size, !isUpright);
}
