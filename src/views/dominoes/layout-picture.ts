import type { Halves, Layout } from "../../core/dominoes/match/layout.ts";
import { dominoesIn, halvesOf, hasSpinner, openEnds, turned } from "../../core/dominoes/match/layout.ts";
import type { Rules } from "../../core/dominoes/match/rules.ts";
import type { SeatView } from "../../core/dominoes/match/seat-view.ts";
import type { HandResult } from "../../core/dominoes/match/state.ts";
import type { Tile } from "../../core/dominoes/match/tile.ts";
import { dominoOf } from "../../core/dominoes/match/tile.ts";
import type { Say } from "../../languages/language.ts";
import type { Panel, Picture, Rack } from "../../pictures/picture.ts";
import { lines } from "../text.ts";
import { endName } from "./names.ts";

/** The layout and, for a seat's own view, its tiles. */
export function layoutPicture(say: Say, view: SeatView): Picture {
  const panels = panelsOf(say, view);
  const { caption, layout } = panels.at(-1) as Panel;
  const rack = rackOf(say, view);
  return {
    scene: { kind: "table", panels, rack },
    alt: lines(
      caption && say("layout.alt.caption", { caption }),
      layout !== null && inWords(say, layout),
      rack && say("layout.alt.hand", { tiles: view.tiles.map(dominoOf).join(", ") }),
    ),
  };
}

function rackOf(say: Say, { tiles, moves }: SeatView): Rack | undefined {
  if (tiles.length === 0) return undefined;
  const isDimmed = (tile: Tile): boolean => moves.length > 0 && !moves.some((move) => move.tile === tile);
  return {
    heading: say("layout.your-hand"),
    tiles: tiles.map((tile) => ({ halves: halvesOf(dominoOf(tile)), isDimmed: isDimmed(tile) })),
  };
}

/** The last hand's end stays until the next is led, and on the public table until everyone has had a turn. */
function panelsOf(say: Say, view: SeatView): Panel[] {
  const { rules, layout, lastHand, winner, seat, hand } = view;
  const ended = lastHand && endedPanel(say, lastHand, rules);
  if (!layout || winner !== null) {
    return [ended ?? { layout: null, hasSpinner: false, ends: [], caption: say("layout.empty") }];
  }
  const live = livePanel(layout, view);
  const keepsEnded = ended !== null && seat === null && dominoesIn(layout).length < rules.seats;
  return keepsEnded ? [ended, { ...live, caption: say("layout.hand", { hand }) }] : [live];
}

function endedPanel(say: Say, { layout, hand, ending }: HandResult, rules: Rules): Panel {
  const caption = say(ending === "blocked" ? "layout.blocked" : "layout.ended", { hand });
  return { layout, hasSpinner: hasSpinner(layout, rules), ends: [], caption };
}

function livePanel(layout: Layout, { rules, happenings }: SeatView): Panel {
  const lastPlay = happenings.findLast((happening) => happening.kind === "play");
  return {
    layout,
    hasSpinner: hasSpinner(layout, rules),
    ends: openEnds(layout, rules).map(({ end }) => ({ end, name: endName(end) })),
    latest: lastPlay && halvesOf(dominoOf(lastPlay.tile)),
  };
}

function inWords(say: Say, layout: Layout): string {
  const [left = [], right = [], ...spun] = layout.arms;
  const spelled = (run: Halves[]): string => run.map((halves) => halves.join("-")).join(", ");
  const line = [...left.map(turned).reverse(), layout.root, ...right];
  return lines(
    say("layout.alt.line", { count: dominoesIn(layout).length, tiles: spelled(line) }),
    ...spun.map((arm, at) => arm.length > 0 && say("layout.alt.arm", { end: endName(at + 2), tiles: spelled(arm) })),
  );
}
