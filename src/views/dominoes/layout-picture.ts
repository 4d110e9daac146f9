import { dominoesIn, halvesOf, hasSpinner, type Layout, openEnds, turned } from "../../core/dominoes/match/layout.ts";
import { dominoOf } from "../../core/dominoes/match/tile.ts";
import type { View } from "../../core/dominoes/match/view.ts";
import type { Panel, Picture } from "../../pictures/picture.ts";
import { lines, plural } from "../text.ts";
import { endName } from "./match-text.ts";

/** The layout and, for a seat's own view, its tiles. */
export function layoutPicture(view: View): Picture {
  const { tiles, moves } = view;
  const panels = panelsOf(view);
  const { caption, layout } = panels.at(-1) as Panel;
  const rack = tiles.map((tile) => ({
    halves: halvesOf(dominoOf(tile)),
    isDimmed: moves.length > 0 && !moves.some((move) => move.tile === tile),
  }));
  return {
    scene: { kind: "table", panels, rack },
    alt: lines(
      caption && `${caption}.`,
      layout !== null && inWords(layout),
      tiles.length > 0 && `Your hand: ${tiles.map(dominoOf).join(", ")}.`,
    ),
  };
}

/** The last hand's end stays until the next is led, and on the public table until everyone has had a turn. */
function panelsOf({ rules, layout, lastHand, winner, happenings, seat, hand }: View): Panel[] {
  const panel = (shown: Layout | null, caption: string | undefined): Panel => ({
    layout: shown,
    hasSpinner: shown !== null && hasSpinner(shown, rules.game),
    ends: [],
    latest: undefined,
    caption,
  });
  const ended =
    lastHand &&
    panel(
      lastHand.layout,
      `Hand ${lastHand.hand} ${lastHand.ending === "blocked" ? "was blocked" : "ended"} like this`,
    );
  if (!layout || winner !== null) return [ended ?? panel(null, "No tile is down yet")];

  const keepsEnded = ended !== null && seat === null && dominoesIn(layout).length < rules.seats;
  const lastPlay = happenings.findLast((happening) => happening.kind === "play");
  const live: Panel = {
    ...panel(layout, keepsEnded ? `Hand ${hand}` : undefined),
    ends: openEnds(layout, rules.game).map(({ end }) => ({ end, name: endName(end) })),
    latest: lastPlay && halvesOf(dominoOf(lastPlay.tile)),
  };
  return keepsEnded ? [ended, live] : [live];
}

function inWords(layout: Layout): string {
  const [left = [], right = [], ...spun] = layout.arms;
  const spelled = (run: number[][]): string => run.map((halves) => halves.join("-")).join(", ");
  const line = [...left.map(turned).reverse(), layout.root, ...right];
  return lines(
    `${plural(dominoesIn(layout).length, "tile")} down. From end A to end B: ${spelled(line)}.`,
    ...spun.map((arm, at) => arm.length > 0 && `From the spinner to end ${endName(at + 2)}: ${spelled(arm)}.`),
  );
}
