import type { Canvas } from "@napi-rs/canvas";
import { turned } from "../core/dominoes/match/layout.ts";
import { arrange, REACH } from "./arrange.ts";
import { box, dot, INK, onCard, type Pen, write } from "./canvas.ts";
import type { Panel, Rack, TableScene } from "./picture.ts";
import { drawTile } from "./pips.ts";

const WIDTH = 600;
const CELL = Math.floor((WIDTH - 24) / (2 * REACH + 1));
const CAPTION = 48;
const RACK = { size: 58, pitch: 68, columns: 8, rowHeight: 130, heading: 46 };

export function drawTable({ panels, rack }: TableScene): Canvas {
  const strips = panels.map(panelStrip);
  if (rack) strips.push(rackStrip(rack));
  const height = strips.reduce((sum, strip) => sum + strip.height, 0);
  return onCard(WIDTH, height, INK.felt, (pen) => {
    // A JPEG has no transparency, so round corners would come out black.
    box(pen, 0, 0, WIDTH, height, 0, INK.felt);
    pen.save();
    for (const strip of strips) {
      strip.draw(pen);
      pen.translate(0, strip.height);
    }
    pen.restore();
  });
}

/** A full-width part of the picture, drawn from its own top. */
interface Strip {
  height: number;
  draw(pen: Pen): void;
}

function panelStrip({ layout, hasSpinner, ends, latest, caption }: Panel): Strip {
  const arranged = layout ? arrange(layout, hasSpinner) : { tiles: [], ends: [] };
  const badges = ends.map(({ end, name }) => ({ name, cell: arranged.ends[end] ?? [0, 0] }));
  const rows = [...arranged.tiles.flatMap(({ cells }) => cells), ...badges.map(({ cell }) => cell)].map(
    ([, y = 0]) => y,
  );
  const [top, bottom] = layout ? [Math.min(-1, ...rows) - 0.9, Math.max(1, ...rows) + 0.9] : [0, 0.3];
  const origin = (caption ? CAPTION : 0) - top * CELL;
  const draw = (pen: Pen): void => {
    if (caption) write(pen, caption, WIDTH / 2, 32, 24, INK.light);
    for (const { halves, cells } of arranged.tiles) {
      const [[x1, y1], [x2, y2]] = cells;
      const inOrder = x1 + y1 < x2 + y2 ? halves : turned(halves);
      const place = {
        x: WIDTH / 2 + (Math.min(x1, x2) - 0.5) * CELL,
        y: origin + (Math.min(y1, y2) - 0.5) * CELL,
        size: CELL,
        isUpright: x1 === x2,
      };
      const isLatest = String(halves.toSorted()) === String(latest);
      drawTile(pen, inOrder, place, { face: isLatest ? INK.latest : INK.ivory });
    }
    for (const { name, cell } of badges) {
      const [x, y] = [WIDTH / 2 + (cell[0] ?? 0) * CELL, origin + (cell[1] ?? 0) * CELL];
      dot(pen, x, y, CELL * 0.42, INK.sky);
      write(pen, name, x, y + 1, 26, INK.pip);
    }
  };
  return { height: Math.round(origin + bottom * CELL), draw };
}

function rackStrip({ heading, tiles }: Rack): Strip {
  const height = RACK.heading + Math.ceil(tiles.length / RACK.columns) * RACK.rowHeight + 4;
  const left = (WIDTH - Math.min(tiles.length, RACK.columns) * RACK.pitch + RACK.pitch - RACK.size) / 2;
  const draw = (pen: Pen): void => {
    box(pen, 0, 0, WIDTH, height, 0, INK.slate);
    write(pen, heading, WIDTH / 2, 24, 22, INK.light);
    for (const [at, { halves, isDimmed }] of tiles.entries()) {
      const x = left + (at % RACK.columns) * RACK.pitch;
      const y = RACK.heading + Math.floor(at / RACK.columns) * RACK.rowHeight;
      drawTile(pen, halves, { x, y, size: RACK.size, isUpright: true }, { face: isDimmed ? INK.dimmed : INK.ivory });
    }
  };
  return { height, draw };
}
