import type { Scene } from "../../../platform/pictures/picture.ts";
import type { Halves, Layout } from "../rules/match/layout.ts";
import type { Seat } from "./seat-marks.ts";

/** Tiles in a grid, with two of them ringed, or none. */
export interface TilesScene extends Scene {
  kind: "tiles";
  tiles: Halves[];
  columns: number;
  rings: Ring[];
  /** Where the rings' labels go. */
  labels: "under each" | "at the foot";
}

export interface Ring {
  /** The ringed tile's index in `tiles`. */
  at: number;
  ink: "gold" | "sky";
  label: string;
}

export interface TableScene extends Scene {
  kind: "table";
  /** In order of play, from the seat at the bottom. */
  seats: SeatCard[];
  status: string;
  /** Says who won the match, in place of the status. */
  banner?: string;
  board: Board | null;
  /** A player's own tiles, under the felt. */
  rack: RackTile[];
}

export interface SeatCard extends Seat {
  /** Holds only characters that `drawable` accepts. */
  name: string;
  score: string;
  isTurn: boolean;
  hasWon: boolean;
  /** The reader's own tiles are in the rack, and so neither face down nor face up here. */
  faceDown: number;
  faceUp: Halves[];
  /** The sum of the seat's tiles, or the words that lead up to `lacks`. */
  known: string;
  lacks: number[];
  /** What the seat has just done. */
  news: string[];
}

export type PickMark = "better" | "played" | "drawn";

export interface Board {
  layout: Layout;
  hasSpinner: boolean;
  /** An end has a letter when a button or the text calls it by one. */
  ends: { end: number; pips: number; letter?: string; pickMarks: PickMark[] }[];
  /** Tiles to draw in the colour and shape of the seat that played them. The smaller half comes first. */
  marks: (Seat & { halves: Halves; isRinged: boolean })[];
}

export interface RackTile {
  halves: Halves;
  isDimmed: boolean;
  pickMarks: PickMark[];
}

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}
