import type { Domino } from "../core/domino.ts";
import type { Summary } from "../core/summary.ts";
import { COLOURS, field, type Reply } from "./reply.ts";
import { plural } from "./text.ts";

export function dominoesView(tiles: Domino[], summary: Summary, source: "drawn" | "typed"): Reply {
  return {
    embed: {
      title:
        source === "drawn"
          ? `${plural(tiles.length, "tile")}, drawn at random`
          : `Your ${plural(tiles.length, "tile")}`,
      description: tiles.map((tile) => `\`${tile}\``).join(", "),
      color: COLOURS.neutral,
      fields: [
        field("Heaviest", String(summary.heaviest)),
        field("Lightest", String(summary.lightest)),
        field("Doubles", String(summary.doubles)),
        field("Blanks", String(summary.blanks)),
      ],
    },
  };
}
