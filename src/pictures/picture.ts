import type { Halves, Layout } from "../core/dominoes/match/layout.ts";

/** What to draw, in plain values that can cross to the drawing thread. Its words come ready-made, and are never a user's. */
export type Scene =
  | TilesScene
  | { kind: "chart"; pots: number[]; words: Record<"title" | "high" | "low" | "latest", string> }
  | TableScene;

/** Tiles in a grid, with one or two of them ringed. */
export interface TilesScene {
  kind: "tiles";
  tiles: Halves[];
  columns: number;
  rings: Ring[];
  /** Where the rings' labels go. */
  labels: "under each" | "at the foot";
}

export interface Ring {
  /** Which of the tiles. */
  at: number;
  ink: "gold" | "sky";
  label: string;
}

export interface TableScene {
  kind: "table";
  panels: Panel[];
  rack: Rack | undefined;
}

/** A player's own tiles, under the felt. */
export interface Rack {
  heading: string;
  tiles: { halves: Halves; isDimmed: boolean }[];
}

/** One layout of tiles on the felt. */
export interface Panel {
  layout: Layout | null;
  hasSpinner: boolean;
  ends: { end: number; name: string }[];
  latest?: Halves;
  caption?: string;
}

export interface Picture {
  scene: Scene;
  alt: string;
}
