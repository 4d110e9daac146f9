import { type APIEmbedField, ButtonStyle } from "discord.js";
import { openEnds, place, playPoints } from "../../core/dominoes/match/layout.ts";
import type { SeatView } from "../../core/dominoes/match/seat-view.ts";
import { viewOf } from "../../core/dominoes/match/seat-view.ts";
import type { Move } from "../../core/dominoes/match/state.ts";
import { dominoOf } from "../../core/dominoes/match/tile.ts";
import type { Table } from "../../core/dominoes/table.ts";
import { seatOf } from "../../core/dominoes/table.ts";
import type { Say } from "../../languages/language.ts";
import type { Reply } from "../reply.ts";
import { button, COLOURS, row, wideField } from "../reply.ts";
import { rematchButton } from "./buttons.ts";
import { layoutPicture } from "./layout-picture.ts";
import { endsField, lastHandField, movesField, scoresField, winnerField } from "./match-fields.ts";
import type { Seating } from "./names.ts";
import { endName, seatName, sideName } from "./names.ts";
import { ratingsField } from "./ratings.ts";
import { tileLines } from "./tile-lines.ts";

const MOST_ROWS = 5;
/** A fifth button wraps on a phone. */
const BUTTONS_A_ROW = 4;

/** A seated person's private view. `wasStale` adds that their click played nothing. */
export function handView(say: Say, tableId: string, table: Table, userId: string, wasStale = false): Reply {
  if (!table.match) return { embed: { description: say("hand.not-dealt"), color: COLOURS.even }, isPrivate: true };
  const view = viewOf(table.match, seatOf(table, userId));
  return {
    embed: {
      title: headline(say, table, view),
      color: view.moves.length > 0 ? COLOURS.win : COLOURS.even,
      fields: [
        ...stateFields(say, table, view),
        wideField(say("hand.tiles"), tileLines(view.tiles.map(dominoOf)) || say("hand.tiles.none")),
      ],
      footer: wasStale ? { text: say("hand.played-nothing") } : undefined,
    },
    picture: { ...layoutPicture(say, view), isAbove: showsResult(view) },
    rows: handRows(say, tableId, table, view),
    isPrivate: true,
  };
}

function headline(say: Say, table: Seating, { winner, moves, turn, layout, lastHand }: SeatView): string {
  if (winner !== null) return say("hand.title.won", { side: sideName(say, table, winner) });
  if (moves.length === 0) return say("hand.title.waiting", { name: seatName(say, table, turn) });
  if (layout) return say("hand.title.turn");
  return say(lastHand?.winner === turn ? "hand.title.free-lead" : "hand.title.opening");
}

/** A phone shows the foot of a message, so a result comes last, and the picture gives way to it. */
function stateFields(say: Say, table: Seating, view: SeatView): APIEmbedField[] {
  const lastHand = lastHandField(say, table, view);
  const scores = scoresField(say, table, view);
  const { winner } = view;
  if (winner !== null) return [...lastHand, ...ratingsField(say, table), scores, winnerField(say, table, winner)];
  const moves = movesField(say, table, view);
  return [...(showsResult(view) ? [...moves, scores, ...lastHand] : [scores, ...moves]), endsField(say, view)];
}

/** A hand's result stays until this seat has played in the next. */
function showsResult({ happenings, seat, winner }: SeatView): boolean {
  const latest = happenings.findLast((one) => one.kind === "deal" || (one.kind === "play" && one.seat === seat));
  return winner !== null || latest?.kind === "deal";
}

/** At most 24 moves, as four ends each take at most six tiles, so five rows of five hold them all. */
function handRows(say: Say, tableId: string, { turnCount }: Seating, view: SeatView): Reply["rows"] {
  if (view.winner !== null) return [row(rematchButton(say, tableId))];
  if (view.moves.length === 0) return [row(button(say("button.refresh"), ["hand", tableId]))];
  const buttons = view.moves.map((move) =>
    button(moveLabel(say, move, view), ["move", tableId, turnCount, move.tile, move.end], ButtonStyle.Primary),
  );
  const across = Math.max(BUTTONS_A_ROW, Math.ceil(buttons.length / MOST_ROWS));
  return Array.from({ length: Math.ceil(buttons.length / across) }, (_, at) =>
    row(...buttons.slice(across * at, across * (at + 1))),
  );
}

function moveLabel(say: Say, move: Move, { layout, moves, rules }: SeatView): string {
  const domino = dominoOf(move.tile);
  const tile = String(domino);
  const points = playPoints(place(layout, domino, move.end, rules), rules);
  const otherEnds = moves.filter((other) => other.tile === move.tile && other.end !== move.end).map(({ end }) => end);
  if (!layout || otherEnds.length === 0) return points > 0 ? say("button.move.scoring", { tile, points }) : tile;
  const pipsAt = (end: number): number => openEnds(layout, rules).find((open) => open.end === end)?.pips ?? 0;
  const pips = pipsAt(move.end);
  const label = otherEnds.map(pipsAt).includes(pips) ? "button.move.on-end" : "button.move.on-number";
  return say(points > 0 ? `${label}.scoring` : label, { tile, points, pips, end: endName(move.end) });
}
