import type { Layout } from "./layout.ts";
import type { Bonus, Rules } from "./rules.ts";
import type { Tile, TileSet } from "./tile.ts";

export interface Move {
  tile: Tile;
  /** Which open end; 0 for the first tile of a hand. */
  end: number;
}

/**
 * Who made a move: the person in the seat, the computer, or "nobody" if it was the only move and was played
 * automatically.
 */
export const MAKERS = ["person", "computer", "nobody"] as const;
export type MovedBy = (typeof MAKERS)[number];

/** What everyone at the table saw happen. */
export type HandEvent =
  | { kind: "play"; seat: number; tile: Tile; points: number; by: MovedBy }
  | { kind: "draw"; seat: number; tiles: number }
  | { kind: "pass"; seat: number }
  | { kind: "bonus"; seat: number; bonus: Bonus };

export interface HandScoreline {
  hand: number;
  /** "target" is a match won in mid-hand, by what a play or a bonus scored. */
  ending: "out" | "blocked" | "target";
  /** The seat that won, and so leads next; null for a tie. */
  winner: number | null;
  points: number;
  /** The bonus for going out, which is included in `points`, or else the bonus that reached the target. */
  bonus?: Bonus;
  /** After this hand every side had scored, so all the scores went back to 0. */
  isWiped?: boolean;
}

export interface HandResult extends HandScoreline {
  /** The tiles left, which are turned face up. */
  hands: Tile[][];
  layout: Layout;
  happenings: HandEvent[];
}

/** A hand's tiles before its first move, each list in the order of the deal. */
export interface Dealt {
  hands: Tile[][];
  boneyard: Tile[];
}

/** A match at one moment. */
export interface Position {
  rules: Rules;
  /** Every deal is derived from the secret. Nobody sees it until the match has a result. */
  secret: string;
  /** False if the match began before deals were sealed. Its secret then proves nothing, and is never shown. */
  isSealed: boolean;
  /** How the latest hand was dealt. */
  dealt: Dealt;
  /** Each side's score. */
  scores: number[];
  hand: number;
  hands: Tile[][];
  boneyard: Tile[];
  layout: Layout | null;
  /** Until the match is won, this seat always has a legal move: forced draws and passes are already made. */
  turn: number;
  mustLead: Tile | null;
  /**
   * For each tile that each seat holds, oldest first: the tiles that it cannot be, judging by the seat's draws and
   * passes.
   */
  ruledOut: TileSet[][];
  /** What has happened in this hand, oldest first. */
  happenings: HandEvent[];
  lastHand: HandResult | null;
  /** A few hands before `lastHand`, oldest first, for a player who has been away. */
  earlierHands: HandScoreline[];
  /** In a match whose time is up: from this hand on, one that ends with a side ahead ends the match. */
  finalHand?: number;
  /** The side that has reached the target, or was ahead after the final hand. */
  winner: number | null;
}
