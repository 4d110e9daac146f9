import type { Badge } from "../../../servers/rules/index.ts";
import type { FullStanding } from "./standings.ts";

export const KEPT_SEASONS = 120;
const KEPT_PLACES = 100;
/** All who tie for a medal are kept, up to this many. */
export const MOST_MEDALLISTS = 1000;

/** Gold, silver and bronze. */
export type Medals = [number, number, number];
export const NO_MEDALS: Medals = [0, 0, 0];

export interface PastSeason {
  number: number;
  /** The number of the log entry that ended the season. */
  entry: number;
  endedAt: number;
  /** How many players had a place in the standings. */
  players: number;
  /** The top of the final standings. A forgotten player's id and name are empty. `badges` are those that the place earned. */
  rows: (FullStanding & { badges?: Badge[] })[];
}

export function hasMedal({ place }: { place: number }): boolean {
  return place <= NO_MEDALS.length;
}

export function keptRows(all: FullStanding[]): FullStanding[] {
  return all.slice(0, MOST_MEDALLISTS).filter((row, at) => at < KEPT_PLACES || hasMedal(row));
}

/** Adds a medal for this place or, with a `step` of -1, takes one away. */
export function withMedal(medals: Medals, place: number, step: 1 | -1): Medals {
  return medals.map((count, at) => (at === place - 1 ? Math.max(0, count + step) : count)) as Medals;
}

export function withoutPlayer(season: PastSeason, userId: string): PastSeason {
  return {
    ...season,
    rows: season.rows.map((row) => (row.id === userId ? { ...row, id: "", name: "", badges: undefined } : row)),
  };
}
