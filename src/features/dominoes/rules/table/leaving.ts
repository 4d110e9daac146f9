import { isForfeiting, startOfForfeit } from "./forfeits.ts";
import { withoutInvitation } from "./invitations.ts";
import type { SeatedPlayer, Table } from "./table.ts";
import { isInPlay, isPerson, requireSeat, withSeatedPlayer } from "./table.ts";

export function leave(before: Table, userId: string): Table {
  const seat = requireSeat(before, userId);
  const table = { ...before, openerSeat: seat === before.openerSeat ? null : before.openerSeat };
  if (!table.match) return { ...table, seats: table.seats.with(seat, null) };
  const seatedPlayer = table.seats[seat] as SeatedPlayer;
  // A player who is already forfeiting keeps their place in the order. Leaving after the match has ended is not a
  // forfeit.
  const forfeit = isForfeiting(seatedPlayer)
    ? {}
    : isInPlay(table)
      ? startOfForfeit(table, seat)
      : { forfeitOrder: undefined };
  return withSeatedPlayer(table, seat, { hasLeft: true, ...forfeit });
}

/**
 * Erases the id and name of someone who is not seated. The fact that they left is kept, as the result depends on it.
 */
export function withoutName(table: Table, userId: string): Table {
  const isAnothers = ({ seat }: { seat: number }): boolean => (table.seats[seat] as SeatedPlayer).id !== userId;
  const result = table.result && {
    ...table.result,
    ratings: table.result.ratings?.filter(isAnothers),
    badges: table.result.badges?.filter(isAnothers),
  };
  return {
    ...withoutInvitation(table, userId),
    seats: table.seats.map((one) => (isPerson(one) && one.id === userId ? { ...one, id: "", name: "" } : one)),
    declined: table.declined?.filter(({ id }) => id !== userId),
    closedBy: table.closedBy?.id === userId ? undefined : table.closedBy,
    result,
  };
}
