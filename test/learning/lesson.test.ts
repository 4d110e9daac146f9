import { expect, test } from "vitest";
import { dominoOf } from "../../src/features/dominoes/rules/match/tile.ts";
import { lessonAfter } from "../../src/features/learning/rules/lesson.ts";

function linesFrom(moves = []) {
  const stage = lessonAfter(moves);
  if (stage.view.lastHand) return [[stage]];
  return stage.view.moves.flatMap((move) => linesFrom([...moves, move])).map((rest) => [stage, ...rest]);
}

test("every line of the lesson meets each thing as it is taught, and wins", () => {
  const lines = linesFrom();
  expect(lines.length).toBeGreaterThan(1);
  for (const line of lines) {
    expect(line.map(({ topic }) => topic)).toEqual(["match", "double", "draw", "ends", "out", "count"]);
    const [match, double, draw, ends, out, count] = line.map(({ view }) => view);
    const doubles = ({ moves }) => moves.map(({ tile }) => dominoOf(tile).isDouble);
    expect([match.held, match.happenings.length]).toEqual([[4, 3], 1]);
    expect([doubles(match), doubles(double)]).toEqual([[false], [true]]);
    expect(ends.moves).toEqual([0, 1].map((end) => ({ tile: ends.moves[0].tile, end })));
    expect(double.happenings.every(({ kind }) => kind === "play")).toBe(true);
    expect(draw.happenings.at(-1)).toEqual({ kind: "draw", seat: 0, tiles: 1 });
    expect(out.tiles).toHaveLength(1);
    expect(count.lastHand).toMatchObject({ ending: "out", winner: 0 });
    expect(count.lastHand.hands[1].length).toBeGreaterThan(1);
  }
});

test("moves that are no line of the lesson give no screen", () => {
  const [{ moves }] = linesFrom()[0].slice(-1);
  for (const wrong of [[moves[1]], [{ tile: Number.NaN, end: 0 }], [...moves, moves[0]]])
    expect(lessonAfter(wrong)).toBeUndefined();
});
