import type { Line } from "../core/payout.ts";
import { COLOURS } from "./reply.ts";

/** How each line is told. The mark tells them apart where colour cannot. */
export const LINE_LOOKS: Record<Line, { mark: string; headline: string; when: string; colour: number }> = {
  triple: { mark: "🎉", headline: "You WIN triple your bet", when: "Three the same", colour: COLOURS.triple },
  double: { mark: "✅", headline: "You WIN double your bet", when: "Two the same", colour: COLOURS.win },
  back: { mark: "↩️", headline: "You WIN your bet back", when: "All different, total over 12", colour: COLOURS.even },
  lose: { mark: "❌", headline: "You LOSE your bet", when: "Anything else", colour: COLOURS.loss },
};
