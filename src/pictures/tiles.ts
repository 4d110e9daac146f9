import { INK, onCard, write } from "./canvas.ts";
import type { Scene } from "./picture.ts";
import { drawTile } from "./pips.ts";

// A phone shows this at about half its size.
const WIDTH = 600;
const MARGIN = 14;

export function drawTiles({ tiles, heaviest, lightest }: Scene & { kind: "tiles" }): Buffer {
  // Discord shrinks a tall picture, so more tiles take more columns.
  const columns = tiles.length <= 20 ? 4 : tiles.length <= 40 ? 5 : 8;
  const cell = (WIDTH - 2 * MARGIN) / columns;
  const size = Math.round(cell * 0.42);
  const hasLabels = columns <= 5;
  const pitch = size + (hasLabels ? 34 : 12);
  const rows = Math.ceil(tiles.length / columns);
  const height = 2 * MARGIN + rows * pitch + (hasLabels ? 6 : 44);
  const left = MARGIN + (Math.max(0, columns - tiles.length) * cell) / 2;

  return onCard(WIDTH, height, INK.felt, (pen) => {
    for (const [at, halves] of tiles.entries()) {
      const middle = left + ((at % columns) + 0.5) * cell;
      const y = MARGIN + 8 + Math.floor(at / columns) * pitch;
      const marks = [at === heaviest && "Heaviest", at === lightest && "Lightest"].filter((mark) => mark !== false);
      const colour = at === heaviest ? INK.gold : INK.sky;
      drawTile(
        pen,
        halves,
        { x: middle - size, y, size, isUpright: false },
        { ring: marks.length > 0 ? colour : undefined },
      );
      if (marks.length === 0) continue;
      if (hasLabels) write(pen, marks.length > 1 ? "Both" : marks.join(), middle, y + size + 19, 22, colour);
      else {
        const where = `${marks.join(" and ")}: row ${Math.floor(at / columns) + 1}, tile ${(at % columns) + 1}`;
        write(
          pen,
          where,
          marks.length > 1 ? WIDTH / 2 : WIDTH * (at === heaviest ? 0.26 : 0.75),
          height - 28,
          22,
          colour,
        );
      }
    }
  });
}
