import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { fitBoard } from "../../../src/features/dominoes/pictures/draw-board.ts";

/** The room that four seats and a rack leave. */
const [WIDTH, HEIGHT] = [354, 208];

/** Gives the side of a square. */
function checkFit(root, lengths, hasSpinner) {
  const layout = { root, arms: lengths.map((length) => Array(length).fill([1, 1])) };
  const ends = Array(hasSpinner ? 4 : 2).fill({});
  const { tiles, taken, size, middle } = fitBoard({ layout, hasSpinner, ends }, WIDTH, HEIGHT, 44);
  for (const [at, [x, y]] of taken.entries()) {
    const [across, down] = [Math.abs(x - middle[0]) + 0.5, Math.abs(y - middle[1]) + 0.5];
    assert(across * size <= WIDTH / 2 && down * size <= HEIGHT / 2, `${lengths} runs off the edge`);
    const isApart = ([u, v]) => Math.abs(x - u) >= 1 || Math.abs(y - v) >= 1;
    assert(taken.slice(0, at).every(isApart), `${lengths} overlaps`);
  }
  for (const { cells } of tiles)
    assert.equal(Math.abs(cells[0][0] - cells[1][0]) + Math.abs(cells[0][1] - cells[1][1]), 1);
  return size;
}

test("no line of 28 tiles, and no spinner with four arms, overlaps, leaves its box or shrinks out of sight", () => {
  const sizes = [];
  for (let a = 0; a <= 27; a++) {
    for (const second of [1, 2]) sizes.push(checkFit([1, second], [a, 27 - a, 0, 0], false));
    for (let b = 0; a + b <= 27; b++) {
      for (let c = 0; a + b + c <= 27; c++) sizes.push(checkFit([1, 1], [a, b, c, 27 - a - b - c], true));
    }
  }
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});
