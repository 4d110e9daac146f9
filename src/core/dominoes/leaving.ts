// Giving seats up.
import { withoutInvitation } from "./invitations.ts";

import type { Sitter, Table } from "./table.ts";
import { isFinished, peopleAt, seatOf, tableError } from "./table.ts";

export function leave(table: Table, userId: string): Table {
  const seat = seatOf(table, userId);
  if (seat === null) throw tableError("not-seated");
  const seats = table.seats.with(seat, table.match && !isFinished(table) ? "computer" : null);
  const { name } = table.seats[seat] as Sitter;
  const departed = table.match
    ? [...table.departed, { id: userId, name, seat, turnCount: table.turnCount }]
    : table.departed;
  return { ...table, seats, departed, openerSeat: seat === table.openerSeat ? null : table.openerSeat };
}

/** The table as its closer leaves it, if the match is or was theirs. Otherwise null, and it counts for nobody. */
export function concededBy(table: Table, userId: string): Table | null {
  if (seatOf(table, userId) !== null) return leave(table, userId);
  return table.departed.some(({ id }) => id === userId) ? table : null;
}

export function namesPerson(table: Table, userId: string): boolean {
  return [...peopleAt(table), ...table.departed, ...(table.invited ?? [])].some(({ id }) => id === userId);
}

/** The table with neither their seat nor their name. That someone left stays, or the others would lose a rated match. */
export function withoutPerson(before: Table, userId: string): Table {
  if (!namesPerson(before, userId)) return before;
  const table = seatOf(before, userId) === null ? withoutInvitation(before, userId) : leave(before, userId);
  const theirs = table.departed.find(({ id }) => id === userId);
  if (!theirs) return table;
  return {
    ...table,
    departed: table.departed.map((one) => (one === theirs ? { ...one, id: "", name: "" } : one)),
    ratings: table.ratings?.filter(({ seat }) => seat !== theirs.seat),
  };
}
