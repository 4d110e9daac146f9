import { dominoesIn, hasSpinner, openEnds } from "../core/match/layout.ts";
import { dominoOf } from "../core/match/tile.ts";
import type { View } from "../core/match/view.ts";
import type { Picture } from "../pictures/picture.ts";
import { endName } from "./match-text.ts";
import { lines, plural } from "./text.ts";

/** The layout and, for a seat's own view, its tiles. Until a new hand is led, it shows how the last one ended. */
export function layoutPicture(view: View): Picture {
  const { rules, lastHand, tiles, moves } = view;
  const layout = view.layout ?? lastHand?.layout ?? null;
  const isLive = view.layout !== null && view.winner === null;
  const ends = layout && isLive ? openEnds(layout, rules.game) : [];
  const lastPlay = view.happenings.findLast((happening) => happening.kind === "play");
  const latest = lastPlay && dominoOf(lastPlay.tile);
  const ended =
    lastHand && `Hand ${lastHand.hand} ${lastHand.ending === "blocked" ? "was blocked" : "ended"} like this`;
  const caption = isLive ? undefined : (ended ?? "No tile is down yet");

  const line = layout
    ? [...(layout.arms[0] ?? []).map((halves) => halves.toReversed()).reverse(), layout.root, ...(layout.arms[1] ?? [])]
    : [];
  const spelled = (run: number[][]): string => run.map((halves) => halves.join("-")).join(", ");
  return {
    scene: {
      kind: "table",
      layout,
      hasSpinner: layout !== null && hasSpinner(layout, rules.game),
      ends: ends.map(({ end }) => ({ end, name: endName(end) })),
      latest: latest && [latest.minor, latest.major],
      caption,
      rack: tiles.map((tile) => ({
        halves: [dominoOf(tile).minor, dominoOf(tile).major],
        isDimmed: moves.length > 0 && !moves.some((move) => move.tile === tile),
      })),
    },
    alt: lines(
      caption && `${caption}.`,
      layout !== null && `${plural(dominoesIn(layout).length, "tile")} down. From end A to end B: ${spelled(line)}.`,
      ...[2, 3].map(
        (end) =>
          Boolean(layout?.arms[end]?.length) &&
          `From the spinner to end ${endName(end)}: ${spelled(layout?.arms[end] ?? [])}.`,
      ),
      tiles.length > 0 && `Your hand: ${tiles.map(dominoOf).join(", ")}.`,
    ),
  };
}
