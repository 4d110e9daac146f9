import type { Scene } from "../../../platform/pictures/picture.ts";
/** A pot, step by step. */
export interface ChartScene extends Scene {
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
