import type { Halves, Layout } from "../core/dominoes/match/layout.ts";

/** What to draw, in plain values that can cross to the drawing thread. No picture holds a user's text. */
export type Scene =
  | { kind: "tiles"; tiles: Halves[]; heaviest: number; lightest: number }
  | { kind: "chart"; pots: number[]; words: Record<"title" | "high" | "low" | "latest", string> }
  | { kind: "table"; panels: Panel[]; rack: { halves: Halves; isDimmed: boolean }[] };

/** One layout of tiles on the felt. */
export interface Panel {
  layout: Layout | null;
  hasSpinner: boolean;
  ends: { end: number; name: string }[];
  latest: Halves | undefined;
  caption: string | undefined;
}

export interface Picture {
  scene: Scene;
  alt: string;
}
