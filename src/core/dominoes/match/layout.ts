import { Domino } from "../domino.ts";
import type { DominoGame } from "./rules.ts";

export type Halves = [number, number];

/**
 * The tiles on the table: a root, and four arms that lead away from it, each tile with its inner half first.
 * Arms 0 and 1 make the line. Arms 2 and 3 are the ends of the spinner, which is always the root.
 */
export interface Layout {
  root: Halves;
  arms: Halves[][];
}

export interface OpenEnd {
  end: number;
  pips: number;
  /** What it adds to the total in All Fives. */
  counts: number;
}

const isDouble = ([one, other]: Halves): boolean => one === other;

export function halvesOf({ minor, major }: Domino): Halves {
  return [minor, major];
}

export function turned([one, other]: Halves): Halves {
  return [other, one];
}

export function hasSpinner({ root }: Layout, game: DominoGame): boolean {
  return game === "fives" && isDouble(root);
}

export function openEnds(layout: Layout, game: DominoGame): OpenEnd[] {
  const { root, arms } = layout;
  const coveredSides = arms.slice(0, 2).filter((arm) => arm.length > 0).length;
  const open = hasSpinner(layout, game) && coveredSides === 2 ? arms : arms.slice(0, 2);
  return open.map((arm, end) => {
    const last = arm.at(-1);
    if (last) return { end, pips: last[1], counts: isDouble(last) ? 2 * last[1] : last[1] };
    const pips = root[end % 2] as number;
    // A double alone shows each half once. With one side covered, its other side shows both.
    return { end, pips, counts: end >= 2 ? 0 : isDouble(root) && coveredSides === 1 ? 2 * pips : pips };
  });
}

export function endsTotal(layout: Layout, game: DominoGame): number {
  return openEnds(layout, game).reduce((sum, { counts }) => sum + counts, 0);
}

/** What the play that left this layout scores. */
export function playPoints(layout: Layout, game: DominoGame): number {
  const total = game === "fives" ? endsTotal(layout, game) : 0;
  return total % 5 === 0 ? total : 0;
}

/** The layout after a tile that fits is put on `end`. */
export function place(layout: Layout | null, { major, minor }: Domino, end: number, game: DominoGame): Layout {
  if (!layout) return { root: [minor, major], arms: [[], [], [], []] };
  const inner = openEnds(layout, game)[end]?.pips === major ? major : minor;
  const halves: Halves = [inner, major + minor - inner];
  if (game !== "fives" || !isDouble(halves) || isDouble(layout.root)) {
    return { ...layout, arms: layout.arms.map((arm, at) => (at === end ? [...arm, halves] : arm)) };
  }
  // The first double becomes the root, and the whole line now leads away from it to the other end.
  const back = (layout.arms[end] ?? []).toReversed().map(turned);
  const line = [...back, end === 0 ? layout.root : turned(layout.root), ...(layout.arms[1 - end] ?? [])];
  return { root: halves, arms: end === 0 ? [[], line, [], []] : [line, [], [], []] };
}

export function dominoesIn(layout: Layout | null): Domino[] {
  return layout ? [layout.root, ...layout.arms.flat()].map((halves) => new Domino(...halves)) : [];
}
