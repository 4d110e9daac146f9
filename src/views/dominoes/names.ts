import { seatsOn, targetOf } from "../../core/dominoes/match/rules.ts";
import type { Table } from "../../core/dominoes/table.ts";
import type { Say } from "../../languages/language.ts";
import { nameOf, plain } from "../text.ts";

/** What may be said of a table: all but its match, which is seen only through a `SeatView`. */
export type Seating = Omit<Table, "match">;

export function endName(end: number): string {
  return "ABCD".charAt(end);
}

export function seatName(say: Say, { seats, departed }: Seating, seat: number): string {
  const sitter = seats[seat] ?? departed.find((one) => one.seat === seat && one.id);
  if (!sitter) return say("table.player-who-left");
  if (sitter !== "computer") return plain(nameOf(sitter));
  return seats.length > 2 ? say("table.computer.numbered", { seat: seat + 1 }) : say("table.computer");
}

/** The table as it was some moves ago: whoever has left since then is named for their seat. */
export function seatingBefore(table: Seating, moves: number): Seating {
  const leftSince = table.departed.filter(({ turnCount = 0 }) => turnCount >= table.turnCount - moves);
  return {
    ...table,
    seats: table.seats.map((sitter, at) => (leftSince.some(({ seat }) => seat === at) ? null : sitter)),
  };
}

export function sideName(say: Say, table: Seating, side: number): string {
  return say.list(seatsOn(table.rules, side).map((seat) => seatName(say, table, seat)));
}

export function tableName(say: Say, { rules }: Seating): string {
  return say(rules.partners ? "table.name.partners" : "table.name", { game: say(`table.game.${rules.game}`) });
}

export function termsLine(say: Say, { rules, level }: Seating, showsLevel: boolean): string {
  const target = targetOf(rules);
  if (!showsLevel) return say("table.terms", { target });
  return say("table.terms.computer", { target, level: say(`table.level.${level}`) });
}
