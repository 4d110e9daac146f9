import type { Canvas } from "@napi-rs/canvas";
import { sum } from "../../../platform/basics/sum.ts";
import {
  box,
  dot,
  INK,
  METALS,
  onCard,
  type Pen,
  RULER,
  sizeToFit,
  widthOf,
  write,
} from "../../../platform/pictures/canvas.ts";
import { drawGrid, drawLegend, gridWidth, legendWidth } from "./grid.ts";
import type { StandingRow, StandingsScene } from "./scene.ts";

const [LEAST_WIDTH, MARGIN, GAP, TOP, ROW_HEIGHT, PLACE_WIDTH, LEGEND_HEIGHT] = [600, 16, 14, 120, 36, 48, 36];
const [TITLE_SIZE, ROW_SIZE, SMALL_SIZE] = [36, 24, 22];
/** A league's picture widens only so far for long names, so that a small league stays readable on a phone. */
const [ROOM_A_NAME, NAME_ROOM_A_ROW] = [180, 26];
/** The picture is drawn up to twice as large as it is laid out, so that it is sharp on a projector. */
const [MOST_SCALE, PROJECTOR_WIDTH] = [2, 1920];
const FIGURE_INKS = [INK.soft, INK.gold, INK.light];
const AND = " & ";

interface Layout {
  width: number;
  height: number;
  nameRoom: number;
  /** The right edge of each column of figures. */
  edges: number[];
  gridLeft: number;
}

export function draw(scene: StandingsScene): Canvas {
  const { title, subtitle, headings, rows, legend } = scene;
  const layout = layoutOf(scene);
  const { width, height, edges, gridLeft } = layout;
  const scale = Math.min(MOST_SCALE, PROJECTOR_WIDTH / width);
  return onCard(Math.round(width * scale), Math.round(height * scale), INK.felt, (pen) => {
    pen.scale(scale, scale);
    const [left, room] = [MARGIN + 8, width - 2 * (MARGIN + 8)];
    const size = Math.max(ROW_SIZE + 4, sizeToFit(pen, title, TITLE_SIZE, room));
    write(pen, cutToFit(pen, title, size, room), left, 36, size, INK.ivory, "left");
    write(pen, subtitle, left, 73, SMALL_SIZE, INK.gold, "left");
    for (const [at, edge] of edges.entries())
      write(pen, headings[at] ?? "", edge, TOP - 16, SMALL_SIZE, INK.soft, "right");
    for (const [at, row] of rows.entries()) drawRow(pen, row, TOP + (at + 0.5) * ROW_HEIGHT, layout);
    drawGrid(pen, rows, gridLeft, TOP, ROW_HEIGHT);
    drawLegend(pen, legend, width - MARGIN, height - MARGIN - 12);
  });
}

function layoutOf({ headings, rows, roomFor, legend }: StandingsScene): Layout {
  const widest = (texts: string[], size: number): number =>
    Math.max(...texts.map((text) => widthOf(RULER, text, size)));
  const columns = headings.map((heading, at) => {
    const figures = rows.map((row) => row.figures[at] ?? "");
    // The first heading may reach over the names, which have none.
    return Math.max(at === 0 ? 0 : widthOf(RULER, heading, SMALL_SIZE), widest(figures, ROW_SIZE)) + GAP;
  });
  const [grid, hasGrid] = [gridWidth(rows), legend.length > 0];
  const besideNames = 2 * MARGIN + PLACE_WIDTH + sum(columns) + GAP + grid;
  const names = rows.map((row) => row.names.join(AND));
  const most = Math.max(ROOM_A_NAME * (rows[0]?.names.length ?? 1), NAME_ROOM_A_ROW * rows.length);
  const wanted = Math.min(widest(names, ROW_SIZE), most);
  const width = Math.ceil(
    Math.max(LEAST_WIDTH, hasGrid ? besideNames + wanted : 0, legendWidth(RULER, legend) + 2 * MARGIN),
  );
  const gridLeft = width - MARGIN - grid;
  return {
    width,
    height: TOP + roomFor * ROW_HEIGHT + (hasGrid ? LEGEND_HEIGHT : 0) + MARGIN,
    nameRoom: width - besideNames,
    edges: columns.map((_, at) => gridLeft - GAP - sum(columns.slice(at + 1))),
    gridLeft,
  };
}

function drawRow(
  pen: Pen,
  { place, isMedallist, isDimmed, names, figures }: StandingRow,
  y: number,
  layout: Layout,
): void {
  const { width, nameRoom, edges } = layout;
  box(pen, MARGIN, y - ROW_HEIGHT / 2 + 1, width - 2 * MARGIN, ROW_HEIGHT - 2, 8, INK.panel);
  const [x, metal] = [MARGIN + PLACE_WIDTH / 2, isMedallist && METALS[place - 1]];
  const inkOr = (ink: string = INK.light): string => (isDimmed ? INK.dimmed : ink);
  if (metal) dot(pen, x, y, 15, metal);
  write(pen, String(place), x, y + 1, SMALL_SIZE, metal ? INK.panel : inkOr(INK.soft));
  const size = Math.max(SMALL_SIZE, sizeToFit(pen, names.join(AND), ROW_SIZE, nameRoom));
  write(pen, namesToFit(pen, names, size, nameRoom), MARGIN + PLACE_WIDTH, y + 1, size, inkOr(INK.ivory), "left");
  for (const [at, edge] of edges.entries())
    write(pen, figures[at] ?? "", edge, y + 1, ROW_SIZE, inkOr(FIGURE_INKS[at]), "right");
}

/** Partners share the room equally, and one with a short name leaves the rest to the other. */
function namesToFit(pen: Pen, names: string[], size: number, room: number): string {
  if (widthOf(pen, names.join(AND), size) <= room) return names.join(AND);
  const shared = room - (names.length - 1) * widthOf(pen, AND, size);
  const taken = names.map((name) => Math.min(widthOf(pen, name, size), shared / names.length));
  return names.map((name, at) => cutToFit(pen, name, size, shared - sum(taken.toSpliced(at, 1)))).join(AND);
}

function cutToFit(pen: Pen, text: string, size: number, room: number): string {
  let cut = text;
  for (let kept = text.length - 1; kept > 0 && widthOf(pen, cut, size) > room; kept--)
    cut = `${text.slice(0, kept).trimEnd()}…`;
  return cut;
}
