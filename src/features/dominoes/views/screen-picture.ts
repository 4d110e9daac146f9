// Turns a screen into a picture. The same facts go in its alt text, and in the fields shown when it cannot be attached.

import type { Say } from "../../../platform/languages/language.ts";
import { drawable } from "../../../platform/pictures/letters.ts";
import type { Picture } from "../../../platform/pictures/picture.ts";
import { wideField } from "../../../platform/views/reply.ts";
import { isolated, lines, oneLine, plain, shortened } from "../../../platform/views/text.ts";
import type { Board, PickMark, RackTile, SeatCard, TableScene } from "../pictures/scenes.ts";
import type { Halves } from "../rules/match/layout.ts";
import { dominoesIn, endsTotal, halvesOf, hasSpinner, openEnds, turned } from "../rules/match/layout.ts";
import { ruleSetOf, sideOf, targetOf } from "../rules/match/rules.ts";
import type { SeatView } from "../rules/match/seat-view.ts";
import { lackedBy } from "../rules/match/seat-view.ts";
import type { Move } from "../rules/match/state.ts";
import { dominoOf, pipsIn, type Tile } from "../rules/match/tile.ts";
import { needsLetter } from "./move-buttons.ts";
import { endName } from "./names.ts";
import { drawnIn, pointsIn, type Screen } from "./screen.ts";
import { endsField, lacksField, movesField, scoresField, tilesLeftField } from "./screen-fields.ts";

const halvesOfTile = (tile: Tile): Halves => halvesOf(dominoOf(tile));
const spelled = (run: Halves[]): string => run.map((halves) => halves.join("-")).join(", ");
const joined = (separator: string, ...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(separator);

export function screenPicture(say: Say, screen: Screen): Picture {
  const { position, players, isOver } = screen;
  const seats = players.map((_, seat) => cardOf(say, screen, seat));
  const [status, board, rack] = [statusOf(say, screen), boardInWords(say, position), rackOf(screen)];
  const bottom = position.seat ?? 0;
  const banner = bannerOf(say, screen);
  const ends = position.layout && !isOver ? openEnds(position.layout, position.rules) : [];
  return {
    scene: {
      kind: "table",
      drawnBy: "features/dominoes/pictures/draw-table",
      format: "jpeg",
      seats: [...seats.slice(bottom), ...seats.slice(0, bottom)],
      banner,
      status,
      board: boardOf(screen),
      rack,
    } as TableScene,
    alt: lines(
      banner,
      status,
      ...seats.map((card) => seatInWords(say, screen, card)),
      board,
      ends.length > 0 &&
        say("layout.alt.ends", { ends: ends.map(({ end, pips }) => `${pips} (${endName(end)})`).join(", ") }),
      rack.length > 0 && !screen.faceUp && say("layout.alt.hand", { tiles: position.tiles.map(dominoOf).join(", ") }),
    ),
    fallbackFields: [
      wideField(say("match.board"), lines(status, board)),
      ...tilesLeftField(say, screen),
      scoresField(say, screen),
      ...lacksField(say, screen),
      ...movesField(say, screen),
      ...(isOver ? [] : [endsField(say, position)]),
    ],
  };
}

/** Names the players whose names the picture cannot draw, and shows as seat numbers. */
export function seatKey(say: Say, { players }: Screen): string {
  const named = players.map(
    ({ name }, at) => !drawable(name) && say("deal.seat.named", { seat: at + 1, name: plain(shortened(name, 10)) }),
  );
  return joined(" · ", ...named);
}

function statusOf(say: Say, { position, label, isOver }: Screen): string {
  const { rules, hand, layout, boneyardSize } = position;
  const { draws, playScoring } = ruleSetOf(rules);
  return joined(
    " · ",
    ...(label ? [label] : [say("layout.hand", { hand }), say("layout.target", { target: targetOf(rules) })]),
    draws && boneyardSize > 0 && say("layout.boneyard", { tiles: boneyardSize }),
    !isOver && playScoring && layout && say("layout.ends-total", { total: endsTotal(layout, rules) }),
  );
}

function drawnName(say: Say, { players }: Screen, seat: number): string {
  return drawable(players[seat]?.name ?? "") ?? say("deal.seat", { seat: seat + 1 });
}

function bannerOf(say: Say, screen: Screen): string | undefined {
  const names = (screen.winners ?? []).map((seat) => shortened(drawnName(say, screen, seat), 10));
  return names.length > 0 ? say("layout.wins", { names: say.list(names), count: names.length }) : undefined;
}

function cardOf(say: Say, screen: Screen, seat: number): SeatCard {
  const { position, players, news, faceUp, isOver, winners = [] } = screen;
  const [tiles = [], side, isOwn] = [faceUp?.[seat], sideOf(position.rules, seat), seat === position.seat];
  const lacks = isOwn || faceUp ? [] : lackedBy(position, seat);
  const own = news.filter((one) => one.seat === seat);
  const drawn = drawnIn(own);
  const bonus = own.findLast((one) => one.kind === "bonus")?.bonus;
  const lacksLabel = lacks.length > 0 ? say("layout.lacks.label") : "";
  return {
    seat,
    side,
    name: drawnName(say, screen, seat),
    score: say.count(position.scores[side] ?? 0),
    isTurn: !isOver && seat === position.turn,
    hasWon: winners.includes(seat),
    faceDown: isOwn || faceUp ? 0 : (position.held[seat] ?? 0),
    faceUp: isOwn ? [] : tiles.map(halvesOfTile),
    known: tiles.length > 0 ? say("layout.pips", { pips: pipsIn(tiles) }) : lacksLabel,
    lacks,
    news: [
      position.rules.partners && position.seat === (seat + 2) % 4 && say("layout.partner"),
      players[seat]?.isAway && say("layout.away"),
      drawn > 0 && say("layout.drew", { tiles: drawn }),
      own.some(({ kind }) => kind === "pass") && say("layout.passed"),
      bonus && say(`bonus.${bonus.name}`),
      pointsIn(own) > 0 && `+${pointsIn(own)}`,
    ].filter((text) => typeof text === "string"),
  };
}

function pickMarksOf({ picks = [] }: Screen, isMeant: (move: Move) => boolean): PickMark[] {
  return picks.filter(({ move }) => isMeant(move)).map(({ mark }) => mark);
}

function boardOf(screen: Screen): Board | null {
  const { position, news, faceUp, isOver } = screen;
  const { layout, rules, moves, seat } = position;
  if (!layout) return null;
  const plays = news.filter((one) => one.kind === "play");
  // An end shows its letter too if a button or the public table's text calls it by its letter.
  const isLettered = (end: number): boolean =>
    seat === null || moves.some((move) => move.end === end && needsLetter(position, move));
  return {
    layout,
    hasSpinner: hasSpinner(layout, rules),
    ends: (isOver ? [] : openEnds(layout, rules)).map(({ end, pips }) => ({
      end,
      pips,
      letter: isLettered(end) ? endName(end) : undefined,
      pickMarks: pickMarksOf(screen, (move) => move.end === end),
    })),
    marks: plays.map((play) => ({
      halves: halvesOfTile(play.tile),
      seat: play.seat,
      side: sideOf(rules, play.seat),
      isRinged: Boolean(isOver && faceUp) && play === plays.at(-1),
    })),
  };
}

/** The tiles keep the order of the hand, as the buttons do. */
function rackOf(screen: Screen): RackTile[] {
  const { tiles, moves } = screen.position;
  return tiles.map((tile) => {
    const picked = pickMarksOf(screen, (move) => move.tile === tile);
    return {
      halves: halvesOfTile(tile),
      isDimmed: moves.length > 0 && !moves.some((move) => move.tile === tile),
      pickMarks: picked.length === 0 && screen.drawn?.includes(tile) ? ["drawn"] : picked,
    };
  });
}

function seatInWords(say: Say, { position, players, news, faceUp }: Screen, card: SeatCard): string {
  const { seat, side, known, lacks } = card;
  const shown = (faceUp?.[seat] ?? []).map(halvesOfTile);
  const name = isolated(oneLine(players[seat]?.name ?? ""));
  const points = position.scores[side] ?? 0;
  const played = news.flatMap((one) => (one.kind === "play" && one.seat === seat ? [halvesOfTile(one.tile)] : []));
  return `${joined(
    "; ",
    say("layout.alt.seat", { name, points, tiles: position.held[seat] ?? 0 }),
    shown.length > 0 && say("layout.alt.holds", { tiles: spelled(shown) }),
    lacks.length > 0 ? say("layout.lacks", { numbers: lacks.join(", ") }) : known,
    played.length > 0 && say("layout.alt.played", { tiles: spelled(played) }),
    card.news.join(", "),
  )}.`;
}

function boardInWords(say: Say, { layout }: SeatView): string {
  if (!layout) return "";
  const [left = [], right = [], ...spun] = layout.arms;
  const line = [...left.map(turned).reverse(), layout.root, ...right];
  return lines(
    say("layout.alt.line", { count: dominoesIn(layout).length, tiles: spelled(line) }),
    ...spun.map((arm, at) => arm.length > 0 && say("layout.alt.arm", { end: endName(at + 2), tiles: spelled(arm) })),
  );
}
