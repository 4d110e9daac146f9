import type { Scene } from "../../../platform/pictures/picture.ts";
import type { Halves, Layout } from "../rules/match/layout.ts";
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
  /** The picture's height. The board gets whatever the other parts leave. */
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
  /** Holds only characters that `drawable` accepts. */
  name: string;
  /** Empty for a side's second seat. */
  score: string;
  isTurn: boolean;
  held: number;
  /** `known` is what is known of this seat's tiles, and `news` is what the seat has just done. */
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
