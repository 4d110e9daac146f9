import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, field, row } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import type { Ring, TilesScene } from "../pictures/scenes.ts";
import { halvesOf } from "../rules/match/layout.ts";
import type { Domino } from "../rules/set/domino.ts";
import type { Summary } from "../rules/set/summary.ts";
import { playButton } from "./play-button.ts";
import { tileLines } from "./tile-lines.ts";

export function dominoesView(
  say: Say,
  tiles: Domino[],
  summary: Summary,
  source: "drawn" | "typed",
  mayPlay: boolean,
): Reply {
  const count = tiles.length;
  const [heaviest, lightest] = [String(summary.heaviest), String(summary.lightest)];
  const alt = areAlike(summary)
    ? say("summary.alt.alike", { count, tile: heaviest })
    : say("summary.alt", { count, heaviest, lightest });
  return {
    embed: {
      title: say(`summary.title.${source}`, { count }),
      // A phone shows the foot of a long message: the total, the fields and the picture.
      description: lines(tileLines(tiles), say("summary.pips", { pips: summary.pips })),
      color: COLOURS.neutral,
      fields: [
        field(say("summary.heaviest"), heaviest),
        field(say("summary.lightest"), lightest),
        field(say("summary.doubles"), say.count(summary.doubles)),
        field(say("summary.blanks"), say.count(summary.blanks)),
      ],
    },
    picture: { scene: sceneOf(say, tiles, summary), alt },
    rows: mayPlay ? [row(playButton(say))] : [],
  };
}

/** All are the same tile, so none stands out. */
function areAlike({ heaviest, lightest }: Summary): boolean {
  return heaviest.compareTo(lightest) === 0;
}

/**
 * A tall picture would push the fields off a phone's screen, so more tiles take more columns. The smallest tiles leave
 * no room for a label under each.
 */
function gridFor(count: number): Pick<TilesScene, "columns" | "labels"> {
  if (count <= 16) return { columns: 4, labels: "under each" };
  if (count <= 20) return { columns: 5, labels: "under each" };
  return { columns: Math.ceil(Math.sqrt(1.3 * count)), labels: "at the foot" };
}

function sceneOf(say: Say, tiles: Domino[], summary: Summary): TilesScene {
  const { columns, labels } = gridFor(tiles.length);
  const ring = (which: "heaviest" | "lightest"): Ring => {
    const at = tiles.indexOf(summary[which]);
    const where = { row: Math.floor(at / columns) + 1, column: (at % columns) + 1 };
    const label = labels === "under each" ? say(`summary.${which}`) : say(`summary.${which}.where`, where);
    return { at, label, ink: which === "lightest" ? "sky" : "gold" };
  };
  const rings = areAlike(summary) ? [] : [ring("heaviest"), ring("lightest")];
  return {
    kind: "tiles",
    drawnBy: "features/dominoes/pictures/draw-tiles",
    format: "png",
    tiles: tiles.map(halvesOf),
    columns,
    labels,
    rings,
  };
}
