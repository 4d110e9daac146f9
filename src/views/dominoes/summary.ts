import type { Domino } from "../../core/dominoes/domino.ts";
import { halvesOf } from "../../core/dominoes/match/layout.ts";
import type { Summary } from "../../core/dominoes/summary.ts";
import { COLOURS, field, type Reply } from "../reply.ts";
import { plural } from "../text.ts";

// A line this short fits a phone, so no tile is split between two.
const TILES_A_LINE = 4;

export function tileLines(tiles: Domino[]): string {
  return tiles
    .map((tile, at) => `${at % TILES_A_LINE === 0 ? "\n" : ", "}\`${tile}\``)
    .join("")
    .trim();
}

export function dominoesView(tiles: Domino[], summary: Summary, source: "drawn" | "typed"): Reply {
  return {
    embed: {
      title:
        source === "drawn"
          ? `${plural(tiles.length, "tile")}, drawn at random`
          : `Your ${plural(tiles.length, "tile")}`,
      description: tileLines(tiles),
      color: COLOURS.neutral,
      fields: [
        field("Heaviest", String(summary.heaviest)),
        field("Lightest", String(summary.lightest)),
        field("Doubles", String(summary.doubles)),
        field("Blanks", String(summary.blanks)),
      ],
    },
    picture: {
      scene: {
        kind: "tiles",
        tiles: tiles.map(halvesOf),
        heaviest: tiles.indexOf(summary.heaviest),
        lightest: tiles.indexOf(summary.lightest),
      },
      alt: `${plural(tiles.length, "tile")}, in the order listed. The heaviest, ${summary.heaviest}, and the lightest, ${summary.lightest}, are ringed.`,
    },
  };
}
