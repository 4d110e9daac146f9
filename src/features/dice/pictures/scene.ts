import type { Scene } from "../../../platform/pictures/picture.ts";
/** A chart of a pot's history. */
export interface ChartScene extends Scene {
  kind: "chart";
  points: ChartPoint[];
  words: Record<"title" | "high" | "low", string>;
  /** The kinds of jump that appear in the chart, each with its label. */
  legend: { by: Jump; label: string }[];
}

/** What moved a pot, when no bet did. */
export type Jump = "refill" | "moderator" | "season" | "other";

export interface ChartPoint {
  pot: number;
  by?: Jump;
}
