// A quick match: one tap, one computer, and nothing public.

import { LEVELS } from "../computer/computer.ts";
import type { Career } from "../ratings/career.ts";
import type { TableSetup } from "./seating.ts";

/** Its computer is the easiest that this person has not yet beaten. */
export function quickSetup({ againstComputer }: Career): TableSetup {
  const level = LEVELS.find((one) => !againstComputer[one]?.wins) ?? "hard";
  return { rules: { game: "draw", seats: 2, partners: false, target: 50 }, computers: 1, level, isQuick: true };
}
