import type { Scene } from "../../../platform/pictures/picture.ts";

export interface Figure {
  label: string;
  value: string;
  note: string;
}

export interface ProfileScene extends Scene {
  kind: "profile";
  name: string;
  figures: Figure[];
  /** How many gold, silver and bronze medals, and then titles. */
  honours: { count: string; isWon: boolean }[];
  badges: { label: string; count: string; areEarned: boolean[] };
}
