export type Halves = [number, number];

/** What to draw, in plain values that can cross to the drawing thread. No picture holds a user's text. */
export type Scene =
  { kind: "tiles"; tiles: Halves[]; heaviest: number; lightest: number } | { kind: "chart"; pots: number[] };

export interface Picture {
  scene: Scene;
  alt: string;
}
