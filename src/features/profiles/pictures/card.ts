import type { Canvas } from "@napi-rs/canvas";
import { box, dot, INK, line, METALS, onCard, type Pen, sizeToFit, write } from "../../../platform/pictures/canvas.ts";
import type { Figure, ProfileScene } from "./scene.ts";

const [WIDTH, HEIGHT, MARGIN, GAP] = [600, 450, 24, 12];
const ROOM = WIDTH - 2 * MARGIN;
const FIGURE_INKS = [INK.gold, INK.sky, INK.rise];
/** The cells of a three by three grid that each number fills. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]];
const TILES = PIPS.flatMap((high, at) => PIPS.slice(0, at + 1).map((low) => [high, low])).slice(1);

export function draw({ name, figures, honours, badges }: ProfileScene): Canvas {
  return onCard(WIDTH, HEIGHT, INK.felt, (pen) => {
    box(pen, MARGIN, 22, 48, 48, 10, INK.ivory);
    drawPips(pen, MARGIN, 22, 48, PIPS[5]);
    write(pen, name, MARGIN + 64, 47, sizeToFit(pen, name, 42, ROOM - 64), INK.ivory, "left");
    const width = (ROOM + GAP) / figures.length;
    for (const [at, one] of figures.entries()) drawFigure(pen, one, MARGIN + at * width, width - GAP, FIGURE_INKS[at]);
    drawHonours(pen, honours);
    drawBadges(pen, badges);
  });
}

function drawFigure(
  pen: Pen,
  { label, value, note }: Figure,
  left: number,
  width: number,
  ink: string = INK.light,
): void {
  box(pen, left, 88, width, 136, 14, INK.panel);
  const centred = (words: string, y: number, size: number, colour: string): void => {
    // The narrow space between French thousands is too thin to see in this font.
    const text = words.replaceAll("\u202f", " ");
    write(pen, text, left + width / 2, y, sizeToFit(pen, text, size, width - 16), colour);
  };
  centred(label, 112, 24, INK.soft);
  centred(value, 156, 42, ink);
  centred(note, 200, 24, INK.light);
}

function drawHonours(pen: Pen, honours: ProfileScene["honours"]): void {
  box(pen, MARGIN, 236, ROOM, 66, 14, INK.panel);
  const width = ROOM / honours.length;
  for (const [at, { count, isWon }] of honours.entries()) {
    const [x, metal] = [MARGIN + at * width + 38, METALS[at]];
    if (metal) drawMedal(pen, x, 269, at + 1, isWon ? metal : INK.faint);
    else drawCup(pen, x, 269, isWon ? INK.gold : INK.faint);
    write(pen, count, x + 28, 270, sizeToFit(pen, count, 32, width - 70), isWon ? INK.ivory : INK.faint, "left");
  }
}

function drawMedal(pen: Pen, x: number, y: number, place: number, ink: string): void {
  for (const side of [-1, 1]) line(pen, x + side * 10, y - 21, x, y - 4, 7, ink === INK.faint ? ink : INK.fall);
  dot(pen, x, y + 7, 17, ink);
  write(pen, String(place), x, y + 8, 22, INK.panel);
}

function drawCup(pen: Pen, x: number, y: number, ink: string): void {
  for (const side of [-1, 1]) {
    dot(pen, x + side * 14, y - 9, 9, ink);
    dot(pen, x + side * 14, y - 9, 5, INK.panel);
  }
  box(pen, x - 14, y - 22, 28, 32, 14, ink);
  box(pen, x - 14, y - 22, 28, 16, 2, ink);
  box(pen, x - 3, y + 6, 6, 12, 0, ink);
  box(pen, x - 12, y + 16, 24, 7, 2, ink);
}

/** Each badge is a domino of its own, which lies face down until it is earned. */
function drawBadges(pen: Pen, { label, count, areEarned }: ProfileScene["badges"]): void {
  write(pen, label, MARGIN, 328, 26, INK.soft, "left");
  write(pen, count, WIDTH - MARGIN, 328, 26, INK.ivory, "right");
  const across = 8;
  const step = (ROOM + 6) / across;
  const half = (step - 6) / 2;
  for (const [at, isEarned] of areEarned.entries()) {
    const [x, y] = [MARGIN + (at % across) * step, 352 + Math.floor(at / across) * (half + 10)];
    box(pen, x, y, 2 * half, half, 6, isEarned ? INK.ivory : INK.panel);
    if (!isEarned) continue;
    line(pen, x + half, y + 5, x + half, y + half - 5, 1.5, INK.divider);
    for (const [side, pips] of (TILES[at % TILES.length] ?? []).entries())
      drawPips(pen, x + side * half, y, half, pips);
  }
}

function drawPips(pen: Pen, x: number, y: number, size: number, cells: number[] = []): void {
  const along = (cell: number): number => size * (0.25 + cell / 4);
  for (const cell of cells) dot(pen, x + along(cell % 3), y + along(Math.floor(cell / 3)), size / 10, INK.pip);
}
