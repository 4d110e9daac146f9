import type { Layout } from "./layout.ts";
import type { Bonus, Rules } from "./rules.ts";
import type { Tile, TileSet } from "./tile.ts";

export interface Move {
  tile: Tile;
  /** Which open end; 0 for the first tile of a hand. */
  end: number;
}

/** What everyone at the table saw happen. */
export type Happening =
  | { kind: "play"; seat: number; tile: Tile; points: number }
  | { kind: "draw"; seat: number; tiles: number }
  | { kind: "pass"; seat: number }
  | { kind: "bonus"; seat: number; bonus: Bonus }
  | { kind: "deal"; hand: number };

export interface HandResult {
  hand: number;
  /** "target" is a match won in mid-hand, by what a play or a bonus scored. */
  ending: "out" | "blocked" | "target";
  /** The seat that won, and so leads next; null for a tie. */
  winner: number | null;
  points: number;
  /** For going out, when it is part of `points`; or the one that reached the target. */
  bonus?: Bonus;
  /** The tiles left, which are turned face up. */
  hands: Tile[][];
  layout: Layout;
}

/** A hand's tiles before its first move, each list in the order of the deal. */
export interface Dealt {
  hands: Tile[][];
  boneyard: Tile[];
}

export interface Match {
  rules: Rules;
  /** Every deal follows from it. Nobody sees it until the match is won. */
  secret: string;
  /** False if the match began before deals were sealed. Its secret then proves nothing, and is never shown. */
  isSealed: boolean;
  /** The latest hand's. */
  dealt: Dealt;
  /** By side. */
  scores: number[];
  hand: number;
  hands: Tile[][];
  boneyard: Tile[];
  layout: Layout | null;
  /** Until the match is won, this seat always has a legal move: forced draws and passes are already made. */
  turn: number;
  mustLead: Tile | null;
  /** For each tile that each seat holds, oldest first: the tiles that its draws and passes show it cannot be. */
  ruledOut: TileSet[][];
  /** The latest, oldest first. */
  happenings: Happening[];
  lastHand: HandResult | null;
  /** The side that has won the match. */
  winner: number | null;
}
