import type { Scene } from "../../../platform/pictures/picture.ts";

/** How a match stands for the entrant in whose row it is. */
export type Mark = "won" | "lost" | "both-lost" | "unplayed";

export interface StandingRow {
  place: number;
  /** It has withdrawn. */
  isDimmed: boolean;
  isMedallist: boolean;
  names: string[];
  /** Played, wins and lead. */
  figures: string[];
  /** In a league, the matches against each row's entrant, the earliest first. Empty for a night. */
  meetings: Mark[][];
}

export interface StandingsScene extends Scene {
  kind: "standings";
  title: string;
  subtitle: string;
  /** One for each figure. */
  headings: string[];
  rows: StandingRow[];
  /** How many rows there is room for. A short last page is as tall as the others, so that the buttons stay put. */
  roomFor: number;
  /** What the marks of a league's grid mean. Empty for a night. */
  legend: { mark: Mark; label: string }[];
}
