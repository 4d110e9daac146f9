// Giving seats up.
import { hasGone, nextGoingOrder } from "./going.ts";
import { withoutInvitation } from "./invitations.ts";
import type { Sitter, Table } from "./table.ts";
import { isInPlay, isPerson, requireSeat, withSitter } from "./table.ts";

export function leave(before: Table, userId: string): Table {
  const seat = requireSeat(before, userId);
  const table = { ...before, openerSeat: seat === before.openerSeat ? null : before.openerSeat };
  if (!table.match) return { ...table, seats: table.seats.with(seat, null) };
  const sitter = table.seats[seat] as Sitter;
  const goingOrder = hasGone(sitter) ? sitter.goingOrder : isInPlay(table) ? nextGoingOrder(table) : undefined;
  return withSitter(table, seat, { hasLeft: true, goingOrder });
}

/** The table without the id and name of someone who is not seated. That they left stays, as the result rests on it. */
export function withoutName(table: Table, userId: string): Table {
  const result = table.result && {
    ...table.result,
    ratings: table.result.ratings?.filter(({ seat }) => (table.seats[seat] as Sitter).id !== userId),
  };
  return {
    ...withoutInvitation(table, userId),
    seats: table.seats.map((one) => (isPerson(one) && one.id === userId ? { ...one, id: "", name: "" } : one)),
    declined: table.declined?.filter(({ id }) => id !== userId),
    closedBy: table.closedBy?.id === userId ? undefined : table.closedBy,
    result,
  };
}
