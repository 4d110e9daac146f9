// Seats that are held for people who have been asked to play: those named by the opener, or the others in a rematch.

import { timesAt } from "./pace.ts";
import type { Invitee, Seating, Table } from "./table.ts";
import { tableError } from "./table.ts";

/** Sets a lobby's invitations and starts their holds. An empty list clears them. */
export function withInvited(table: Table, invited: Invitee[], now: number): Table {
  const until = now + timesAt(table).holdMs;
  return {
    ...table,
    invited,
    declined: undefined,
    heldUntil: invited.length > 0 ? until : undefined,
    openUntil: table.isSlow && !table.match ? until : undefined,
  };
}

export function invitationOf({ invited = [] }: Seating, userId: string): Invitee | undefined {
  return invited.find(({ id }) => id === userId);
}

/** The invitees whose seats are still held, so that nobody else may take them. */
export function heldInvitees({ invited = [], heldUntil }: Seating): Invitee[] {
  return heldUntil === undefined ? [] : invited;
}

export function pingedInvitees(table: Seating): Invitee[] {
  return heldInvitees(table).filter(({ isQuiet }) => !isQuiet);
}

/** How many seats anyone may take. */
export function freeSeatsAt(table: Seating): number {
  return table.isClosed ? 0 : table.seats.filter((seat) => !seat).length - heldInvitees(table).length;
}

/** The invitations outlast their holds, so that latecomers still get their own seats if those are free. */
export function withHoldsLapsed(table: Table, now: number): Table {
  return table.heldUntil !== undefined && now >= table.heldUntil ? { ...table, heldUntil: undefined } : table;
}

export function withoutInvitation(table: Table, userId: string): Table {
  const invited = table.invited?.filter(({ id }) => id !== userId);
  return { ...table, invited, heldUntil: invited?.length ? table.heldUntil : undefined };
}

export function decline(table: Table, userId: string): Table {
  const invitee = invitationOf(table, userId);
  if (!invitee) throw tableError("not-invited");
  return {
    ...withoutInvitation(table, userId),
    declined: [...(table.declined ?? []), { id: userId, name: invitee.name }],
  };
}
