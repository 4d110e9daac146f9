// A league's grid of who has met whom.

import { sum } from "../../../platform/basics/sum.ts";
import { box, dot, INK, line, type Pen, widthOf, write } from "../../../platform/pictures/canvas.ts";
import type { Mark, StandingRow, StandingsScene } from "./scene.ts";

const [MARK_WIDTH, PADDING, TEXT_SIZE] = [22, 10, 22];

export function gridWidth(rows: StandingRow[]): number {
  return (rows[0]?.meetings.length ?? 0) * cellWidth(rows);
}

function cellWidth(rows: StandingRow[]): number {
  return MARK_WIDTH * (rows[0]?.meetings.at(-1)?.length ?? 0) + PADDING;
}

/**
 * Places can be shared, so each column goes by a letter. The same letter is on the diagonal, in the row of that
 * column's entrant.
 */
export function drawGrid(pen: Pen, rows: StandingRow[], left: number, top: number, rowHeight: number): void {
  const width = cellWidth(rows);
  for (const [at, { meetings }] of rows.entries()) {
    const y = top + (at + 0.5) * rowHeight;
    for (const [column, marks] of meetings.entries()) {
      const x = left + (column + 0.5) * width;
      box(pen, x - width / 2, y - rowHeight / 2, 2, rowHeight, 0, INK.felt);
      for (const [nth, mark] of marks.entries())
        drawMark(pen, mark, x + 1 + (nth - (marks.length - 1) / 2) * MARK_WIDTH, y);
      if (column !== at) continue;
      const letter = String.fromCharCode("A".charCodeAt(0) + at);
      box(pen, x - width / 2 + 2, y - rowHeight / 2 + 1, width - 2, rowHeight - 2, 0, INK.faint);
      write(pen, letter, x + 1, y + 1, TEXT_SIZE, INK.ivory);
      write(pen, letter, x + 1, top - 16, TEXT_SIZE, INK.soft);
    }
  }
}

export function legendWidth(pen: Pen, legend: StandingsScene["legend"]): number {
  return sum(legend.map(({ label }) => entryWidth(pen, label)));
}

function entryWidth(pen: Pen, label: string): number {
  return MARK_WIDTH + widthOf(pen, label, TEXT_SIZE) + 2 * PADDING;
}

export function drawLegend(pen: Pen, legend: StandingsScene["legend"], right: number, y: number): void {
  let x = right - legendWidth(pen, legend);
  for (const { mark, label } of legend) {
    drawMark(pen, mark, x + MARK_WIDTH, y);
    write(pen, label, x + MARK_WIDTH + 16, y + 1, TEXT_SIZE, INK.soft, "left");
    x += entryWidth(pen, label);
  }
}

/** Each mark has a shape of its own, so that the grid reads without its colours. */
function drawMark(pen: Pen, mark: Mark, x: number, y: number): void {
  const cross = (reach: number, ink: string): void => {
    for (const side of [-1, 1]) line(pen, x - reach, y - side * reach, x + reach, y + side * reach, 3, ink);
  };
  if (mark === "unplayed") dot(pen, x, y, 2.5, INK.soft);
  else if (mark === "lost") cross(5.5, INK.fall);
  else if (mark === "both-lost") {
    box(pen, x - 9, y - 9, 18, 18, 2, INK.gold);
    cross(4.5, INK.panel);
  } else {
    dot(pen, x, y, 10, INK.rise);
    line(pen, x - 5, y, x - 1.5, y + 4, 3, INK.panel);
    line(pen, x - 1.5, y + 4, x + 5, y - 4, 3, INK.panel);
  }
}
