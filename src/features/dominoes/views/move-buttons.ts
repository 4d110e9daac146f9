import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { type Button, button, type Row, row, rowsOf } from "../../../platform/views/reply.ts";
import { openEnds, place, playPoints } from "../rules/match/layout.ts";
import type { SeatView } from "../rules/match/seat-view.ts";
import type { Move } from "../rules/match/state.ts";
import { dominoOf } from "../rules/match/tile.ts";
import { endName } from "./names.ts";

const MOST_ROWS = 5;
/** A fifth button wraps on a phone. */
const BUTTONS_A_ROW = 4;

/**
 * Each button's id is `action`, the tile and the end. There are at most 24 moves, as four ends each take at most six
 * tiles, so five rows of five hold them all.
 */
export function moveRows(say: Say, position: SeatView, action: [name: string, ...args: (string | number)[]]): Row[] {
  const buttons = position.moves.map((move) =>
    button(moveLabel(say, position, move), [...action, move.tile, move.end], ButtonStyle.Primary),
  );
  const across = Math.max(BUTTONS_A_ROW, Math.ceil(buttons.length / MOST_ROWS));
  return rowsOf(buttons, across);
}

/**
 * Adds buttons after the moves: beside the last of them if a phone has room, or else in a row of their own. With more
 * than twenty moves there is no room for that row.
 */
export function withButtons(moves: Row[], more: Button[]): Row[] {
  const shared = [...(moves.at(-1)?.components ?? []), ...more] as Button[];
  // Words are wider than tiles, so one button fewer fits.
  if (shared.length < BUTTONS_A_ROW) return [...moves.slice(0, -1), row(...shared)];
  return [...moves, row(...more)].slice(0, MOST_ROWS);
}

export function moveLabel(say: Say, position: SeatView, move: Move): string {
  const { layout, moves, rules } = position;
  const domino = dominoOf(move.tile);
  const tile = String(domino);
  const points = playPoints(place(layout, domino, move.end, rules), rules);
  const hasOneEnd = moves.every((other) => other.tile !== move.tile || other.end === move.end);
  if (hasOneEnd) return points > 0 ? say("button.move.scoring", { tile, points }) : tile;
  const label = needsLetter(position, move) ? "button.move.on-end" : "button.move.on-number";
  const pips = pipsAt(position, move.end);
  return say(points > 0 ? `${label}.scoring` : label, { tile, points, pips, end: endName(move.end) });
}

/** Whether the move's tile also fits another end with the same number, so that the end must be named by its letter. */
export function needsLetter(position: SeatView, { tile, end }: Move): boolean {
  return position.moves.some(
    (other) => other.tile === tile && other.end !== end && pipsAt(position, other.end) === pipsAt(position, end),
  );
}

function pipsAt({ layout, rules }: SeatView, end: number): number {
  return (layout && openEnds(layout, rules)[end]?.pips) ?? 0;
}
