import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import type { Button, Row } from "../../../platform/views/reply.ts";
import { button, row } from "../../../platform/views/reply.ts";
import { matchIdOf, type Seating } from "../rules/table/table.ts";

export function handButton(say: Say, tableId: string): Button {
  return button(say("button.my-hand"), ["hand", tableId], ButtonStyle.Primary);
}

export function rematchButton(say: Say, tableId: string): Button {
  return button(say("button.rematch"), ["rematch", tableId], ButtonStyle.Success);
}

export function quickMatchButton(label: string): Button {
  return button(label, ["quick-match"], ButtonStyle.Success);
}

/** Only a match with a result is kept, so only such a match can be reviewed. */
export function reviewButton(say: Say, tableId: string, table: Seating): Button[] {
  return table.result?.ranks ? [button(say("button.review"), ["review", matchIdOf(tableId, table)])] : [];
}

/** A public table's buttons. Close table has a row of its own, away from those that players press. */
export function tableRows(
  say: Say,
  tableId: string,
  { rematches, tournamentMatch, isUnpaced, result }: Seating,
  ...buttons: Button[]
): Row[] {
  if (tournamentMatch || (isUnpaced && result)) return [row(...buttons)];
  // Nobody there can close a table for others, and a player who has not added Pips has no command to leave by.
  if (isUnpaced) return [row(...buttons), row(button(say("button.leave"), ["leave-table", tableId, rematches]))];
  return [row(...buttons), row(button(say("button.close-table"), ["close-table", tableId, rematches]))];
}

/**
 * The tournaments feature handles this button. Its id names no caller, so everyone who presses it gets a private copy.
 */
export function standingsButton(say: Say, tournamentId: string): Button {
  return button(say("button.standings"), ["tournament-standings", "", tournamentId, 1]);
}
