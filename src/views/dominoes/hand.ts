import { ButtonStyle } from "discord.js";
import { openEnds, place, playPoints } from "../../core/dominoes/match/layout.ts";
import type { Move } from "../../core/dominoes/match/state.ts";
import { dominoOf } from "../../core/dominoes/match/tile.ts";
import { type View, viewOf } from "../../core/dominoes/match/view.ts";
import { seatOf, type Table } from "../../core/dominoes/table.ts";
import { button, COLOURS, type Reply, type Row, row, wideField } from "../reply.ts";
import { layoutPicture } from "./layout-picture.ts";
import {
  endName,
  endsField,
  lastHandField,
  movesField,
  type Seating,
  scoreLines,
  seatName,
  sideName,
} from "./match-text.ts";
import { tileLines } from "./summary.ts";
import { rematchButton } from "./table-message.ts";

/** A seated person's private view. `note` says why a click played nothing. */
export function handView(tableId: string, table: Table, userId: string, note?: string): Reply {
  if (!table.match) {
    return {
      embed: {
        description:
          "No match is in play. Hands are dealt when every seat is taken; `/domino-table show` shows the table.",
        color: COLOURS.even,
      },
      isPrivate: true,
    };
  }
  const view = viewOf(table.match, seatOf(table, userId));
  const isOver = view.winner !== null;
  const latest = view.happenings.findLast(
    (one) => one.kind === "deal" || (one.kind === "play" && one.seat === view.seat),
  );
  const isFreshHand = latest?.kind === "deal";
  return {
    embed: {
      title: headline(table, view),
      color: view.moves.length > 0 ? COLOURS.win : COLOURS.even,
      fields: [
        ...(isFreshHand || isOver ? lastHandField(table, view, false) : []),
        wideField("Scores", scoreLines(table, view)),
        ...(isOver ? [] : [...movesField(table, view), endsField(view)]),
        wideField("Hand", tileLines(view.tiles.map(dominoOf)) || "No tiles"),
      ],
      footer: note ? { text: note } : undefined,
    },
    picture: layoutPicture(view),
    rows:
      view.moves.length > 0
        ? moveRows(tableId, table, view)
        : [row(isOver ? rematchButton(tableId) : button("Refresh", ["hand", tableId]))],
    isPrivate: true,
  };
}

function headline(table: Seating, { winner, moves, turn, layout, lastHand }: View): string {
  if (winner !== null) return `🏆 ${sideName(table, winner)} won the match`;
  if (moves.length === 0) return `Waiting for ${seatName(table, turn)}`;
  if (layout) return "Your turn";
  return lastHand?.winner === turn ? "Your lead: play any tile" : "Your lead: you hold the opening tile";
}

function moveLabel({ tile, end }: Move, { layout, moves, rules }: View): string {
  const domino = dominoOf(tile);
  const fitsManyWays = moves.filter((move) => move.tile === tile).length > 1;
  const where = layout && fitsManyWays ? ` on ${openEnds(layout, rules.game)[end]?.pips} (${endName(end)})` : "";
  const points = playPoints(place(layout, domino, end, rules.game), rules.game);
  return `${domino}${where}${points > 0 ? `, scores ${points}` : ""}`;
}

/** At most 24 moves, as four ends each take at most six tiles, so five rows of five hold them all. */
function moveRows(tableId: string, { turnCount }: Seating, view: View): Row[] {
  const buttons = view.moves.map((move) =>
    button(moveLabel(move, view), ["move", tableId, turnCount, move.tile, move.end], ButtonStyle.Primary),
  );
  return Array.from({ length: Math.ceil(buttons.length / 5) }, (_, at) => row(...buttons.slice(5 * at, 5 * at + 5)));
}
