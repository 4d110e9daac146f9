import type { Halves, Layout } from "../core/dominoes/match/layout.ts";

/** What to draw, in plain values that can cross to the drawing thread. Its words come ready-made, and are never a user's. */
export type Scene = TilesScene | ChartScene | TableScene;

/** What each is painted as. Every move draws three tables, and a PNG costs four times what a JPEG does. */
export const FORMATS = { tiles: "png", chart: "png", table: "jpeg" } as const;

/** A pot, step by step. */
export interface ChartScene {
  kind: "chart";
  points: ChartPoint[];
  words: Record<"title" | "high" | "low", string>;
  /** The kinds of jump that it has, each with its name. */
  legend: { by: Jump; label: string }[];
}

/** What moved a pot, when no bet did. */
export type Jump = "refill" | "moderator" | "season" | "other";

export interface ChartPoint {
  pot: number;
  by?: Jump;
}

/** Tiles in a grid, with two of them ringed, or none. */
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
  /** Above the embed, not at its foot, so that the text is what a phone shows beside the buttons. */
  isAbove?: boolean;
}
