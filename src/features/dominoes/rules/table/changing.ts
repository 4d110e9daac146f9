// What a lobby's opener may change, until another person sits down.

import type { DominoGame } from "../match/rules.ts";
import { sideOf } from "../match/rules.ts";
import { freeSeatsAt, heldInvitees, withHoldsLapsed, withInvited } from "./invitations.ts";
import type { Pace } from "./pace.ts";
import type { Invitee, Seat, Seating, Table } from "./table.ts";
import { isAloneAt, peopleAt, seatOf, tableError } from "./table.ts";

/** The ways to fill a table that a lobby's menu offers. */
const LINE_UPS = {
  two: { seats: 2, partners: false, computerSeats: [] },
  three: { seats: 3, partners: false, computerSeats: [] },
  four: { seats: 4, partners: false, computerSeats: [] },
  pairs: { seats: 4, partners: true, computerSeats: [] },
  "against-computers": { seats: 4, partners: true, computerSeats: [1, 3] },
} satisfies Record<string, { seats: number; partners: boolean; computerSeats: number[] }>;

export type LineUp = keyof typeof LINE_UPS;

export const LINE_UP_NAMES = Object.keys(LINE_UPS) as LineUp[];

export type LobbyChange =
  { game: DominoGame } | { lineUp: LineUp } | { pace: Pace } | { invite: Omit<Invitee, "seat">[] };

/** Refuses anyone who may not change this table now. */
export function checkChanging(table: Table, userId: string): void {
  if (table.leagueMatch) throw tableError("league-table");
  if (table.match) throw tableError("too-late-to-change");
  const seat = seatOf(table, userId);
  if (seat === null || seat !== (table.openerSeat ?? seat)) throw tableError("not-yours-to-change");
  if (!isAloneAt(table, userId)) throw tableError("too-late-to-change");
}

/** Undefined for a table that was opened with some other number of computers. */
export function lineUpOf({ rules, seats }: Seating): LineUp | undefined {
  const computers = seats.filter((seat) => seat === "computer").length;
  return LINE_UP_NAMES.find((name) => {
    const { seats, partners, computerSeats } = LINE_UPS[name];
    return seats === rules.seats && partners === rules.partners && computerSeats.length === computers;
  });
}

/** Those that have room for everyone whose seat is held. */
export function lineUpsFor(table: Seating): LineUp[] {
  return LINE_UP_NAMES.filter(
    (name) => LINE_UPS[name].seats - LINE_UPS[name].computerSeats.length > heldInvitees(table).length,
  );
}

export function changeLobby(before: Table, userId: string, change: LobbyChange, now: number): Table {
  checkChanging(before, userId);
  const table = { ...withHoldsLapsed(before, now), touchedAt: now };
  if ("invite" in change) return withMoreInvited(table, userId, change.invite, now);
  if ("lineUp" in change) return withLineUp(table, change.lineUp);
  if ("pace" in change) {
    if (table.isUnpaced) return table;
    const isSlow = change.pace === "slow" || undefined;
    return isSlow === table.isSlow ? table : withInvited({ ...table, isSlow }, heldInvitees(table), now);
  }
  // A target that suits one game would be absurd in another.
  const { seats, partners } = table.rules;
  return change.game === table.rules.game ? table : { ...table, rules: { game: change.game, seats, partners } };
}

function withLineUp(table: Table, lineUp: LineUp): Table {
  if (lineUp === lineUpOf(table)) return table;
  if (!lineUpsFor(table).includes(lineUp)) throw tableError("no-room-for-invited");
  const { seats: count, partners } = LINE_UPS[lineUp];
  const computerSeats: number[] = LINE_UPS[lineUp].computerSeats;
  const others = Array.from(
    { length: count - 1 },
    (_, at): Seat => (computerSeats.includes(at + 1) ? "computer" : null),
  );
  const seats = [...peopleAt(table), ...others];
  const changed = { ...table, rules: { ...table.rules, seats: count, partners }, seats, openerSeat: 0 };
  // Whoever was invited keeps their place beside or opposite the opener, where the new table has it.
  const held = heldInvitees(table).map((one) => ({
    ...one,
    seat: (one.seat - (table.openerSeat ?? 0) + table.rules.seats) % table.rules.seats,
  }));
  const kept = held.filter(({ seat }) => seats[seat] === null);
  return {
    ...changed,
    invited: withSeats(
      changed,
      kept,
      held.filter((one) => !kept.includes(one)),
    ),
  };
}

function withMoreInvited(table: Table, openerId: string, people: Omit<Invitee, "seat">[], now: number): Table {
  if (people.some(({ id }) => id === openerId)) throw tableError("named-self");
  const held = heldInvitees(table);
  const added = people.filter(({ id }) => !held.some((one) => one.id === id));
  if (added.length === 0) return table;
  if (added.length > freeSeatsAt(table)) throw tableError("no-room-for-invited");
  // A lobby's turn is that of its invitees, so a new turn has a new ping.
  const turnCount = table.turnCount + Number(added.some(({ isQuiet }) => !isQuiet));
  const earlier = held.map((one) => ({ ...one, wasPinged: true }));
  return withInvited({ ...table, turnCount }, withSeats(table, earlier, added), now);
}

/** Gives each of `people` an empty seat that is not held. With partners, the opener's partner's comes first. */
function withSeats({ rules, seats, openerSeat }: Seating, held: Invitee[], people: Omit<Invitee, "seat">[]): Invitee[] {
  const isRivals = (at: number): number => Number(sideOf(rules, at) !== sideOf(rules, openerSeat ?? 0));
  const free = [...seats.keys()].filter((at) => !seats[at] && !held.some(({ seat }) => seat === at));
  free.sort((one, other) => isRivals(one) - isRivals(other));
  return [...held, ...people.map((one, at) => ({ ...one, seat: free[at] as number }))];
}
