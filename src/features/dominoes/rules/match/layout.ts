import { Domino } from "../set/domino.ts";
import type { Rules } from "./rules.ts";
import { ruleSetOf } from "./rules.ts";
import { scorePlay } from "./scoring.ts";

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
  /** What this end adds to the total of the open ends. */
  counts: number;
}

const isDouble = ([one, other]: Halves): boolean => one === other;

export function halvesOf({ minor, major }: Domino): Halves {
  return [minor, major];
}

export function turned([one, other]: Halves): Halves {
  return [other, one];
}

export function hasSpinner({ root }: Layout, rules: Rules): boolean {
  return ruleSetOf(rules).hasSpinner && isDouble(root);
}

function coveredSides({ arms }: Layout): number {
  return arms.slice(0, 2).filter((arm) => arm.length > 0).length;
}

export function openEnds(layout: Layout, rules: Rules): OpenEnd[] {
  const hasFourEnds = hasSpinner(layout, rules) && coveredSides(layout) === 2;
  return layout.arms.slice(0, hasFourEnds ? 4 : 2).map((arm, end) => {
    const last = arm.at(-1);
    if (!last) return endAtRoot(layout, end);
    const [, pips] = last;
    return { end, pips, counts: isDouble(last) ? 2 * pips : pips };
  });
}

/** An end whose arm has no tile yet. */
function endAtRoot(layout: Layout, end: number): OpenEnd {
  const pips = layout.root[end % 2] as number;
  const isSpinnersEnd = end >= 2;
  if (isSpinnersEnd) return { end, pips, counts: 0 };
  // A double alone shows each half once. With one side covered, its other side shows both.
  const showsBothHalves = isDouble(layout.root) && coveredSides(layout) === 1;
  return { end, pips, counts: showsBothHalves ? 2 * pips : pips };
}

export function endsTotal(layout: Layout, rules: Rules): number {
  return openEnds(layout, rules).reduce((sum, { counts }) => sum + counts, 0);
}

/** What the play that left this layout scores. */
export function playPoints(layout: Layout, rules: Rules): number {
  return scorePlay(ruleSetOf(rules), endsTotal(layout, rules));
}

/** The layout after a tile that fits is put on `end`. */
export function place(layout: Layout | null, { major, minor }: Domino, end: number, rules: Rules): Layout {
  if (!layout) return { root: [minor, major], arms: [[], [], [], []] };
  const inner = openEnds(layout, rules)[end]?.pips === major ? major : minor;
  const halves: Halves = [inner, major + minor - inner];
  const becomesSpinner = ruleSetOf(rules).hasSpinner && isDouble(halves) && !isDouble(layout.root);
  if (becomesSpinner) return rootedAt(halves, layout, end);
  return { ...layout, arms: layout.arms.with(end, [...(layout.arms[end] ?? []), halves]) };
}

/** The spinner, put on `end`, becomes the root, and the whole line now leads away from it to the other end. */
function rootedAt(spinner: Halves, { root, arms }: Layout, end: number): Layout {
  const backToRoot = (arms[end] ?? []).toReversed().map(turned);
  const line = [...backToRoot, end === 0 ? root : turned(root), ...(arms[1 - end] ?? [])];
  const empty: Halves[][] = [[], [], [], []];
  return { root: spinner, arms: empty.with(1 - end, line) };
}

export function dominoesIn(layout: Layout | null): Domino[] {
  return layout ? [layout.root, ...layout.arms.flat()].map((halves) => new Domino(...halves)) : [];
}
