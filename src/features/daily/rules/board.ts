import type { Placed } from "./standings.ts";

/** What everyone may see of a server's daily deal. It has no tile. */
export interface Board {
  day: number;
  /** When the day turns. */
  until: number;
  /** The best of today so far, in order. */
  today: Placed[];
  /** How many have finished today. */
  players: number;
  /** Yesterday's first three places. */
  podium: Placed[];
  /** The days in a row on which somebody has finished, up to today or yesterday. */
  streak: number;
}
