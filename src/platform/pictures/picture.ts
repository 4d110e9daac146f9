import type { Halves, Layout } from "../../features/dominoes/rules/match/layout.ts";

/** What to draw, in plain values that can cross to the drawing thread. Its words come ready-made. */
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
  /** The board takes what the rest leaves of this. */
  height: number;
  seats: SeatCard[];
  /** Partners share a column, and one card. */
  hasPartners: boolean;
  status: string;
  board: Board | null;
  /** A player's own tiles, under the felt. */
  rack: RackTile[];
}

export interface SeatCard {
  /** Only of letters that `drawable` lets through. */
  name: string;
  /** Empty for a side's second seat. */
  score: string;
  isTurn: boolean;
  held: number;
  /** What is known of its tiles, and what it has just done. */
  known: string;
  news: string;
  faceUp: Halves[];
}

export interface Board {
  layout: Layout;
  hasSpinner: boolean;
  ends: { end: number; label: string; ring?: Ring["ink"] }[];
  /** Tiles to draw in the colour and shape of the seat that played them. The smaller half comes first. */
  marks: { halves: Halves; seat: number; isRinged: boolean }[];
}

export interface RackTile {
  halves: Halves;
  isDimmed: boolean;
  ring?: Ring["ink"];
}

export interface Picture {
  scene: Scene;
  alt: string;
  /** Embed fields that say the same, for when it is not attached. Any that the embed has already is left out. */
  standIns?: { name: string; value: string }[];
  /** Above the embed, not at its foot, so that the text is what a phone shows beside the buttons. */
  isAbove?: boolean;
}
