// Opening a table, and taking seats at it.

import type { Person } from "../../../../platform/basics/person.ts";
import { Refusal } from "../../../../platform/basics/refusal.ts";
import type { Level } from "../computer/computer.ts";
import { firstPosition } from "../match/match.ts";
import type { Rules } from "../match/rules.ts";
import { sideOf } from "../match/rules.ts";
import { heldInvitees, invitationOf, withHoldsLapsed, withInvited, withoutInvitation } from "./invitations.ts";
import type { Pace } from "./pace.ts";
import type { Invitee, LeagueMatch, Moment, Seat, Table, TournamentMatch } from "./table.ts";
import { isFinished, isPerson, seatOf, tableError } from "./table.ts";
import { withTurnBegun } from "./turns.ts";

/** All that a table's opener chooses. */
export interface TableSetup {
  rules: Rules;
  computers: number;
  level: Level;
  pace?: Pace | "unpaced";
  isQuick?: boolean;
  leagueMatch?: LeagueMatch;
  partner?: Person;
  opponents?: Person[];
  /** The ids of the invitees whose seats are held without pinging them. */
  unpinged?: string[];
}

const OPPOSITE_THE_OPENER = 2;

export function openTable(opener: Person, setup: TableSetup, moment: Moment): Table {
  const { rules, computers, level } = setup;
  if (computers >= rules.seats) throw tableError("no-seat-for-caller");
  const invited = inviteesOf(opener, setup).map((one) =>
    setup.unpinged?.includes(one.id) ? { ...one, isQuiet: true } : one,
  );
  const table = {
    ...emptyTable(rules, level, seatsWithComputers(setup, invited)),
    openerSeat: 0,
    ...(setup.isQuick && { isQuick: true }),
    ...(setup.leagueMatch && { leagueMatch: setup.leagueMatch }),
    ...(setup.pace === "slow" && { isSlow: true }),
    ...(setup.pace === "unpaced" && { isUnpaced: true }),
  };
  return sit(withInvited(table, invited, moment.now), opener, 0, moment);
}

/** A tournament's table, which Pips makes with its seats filled. */
export function seatedTable(rules: Rules, people: Person[], tournamentMatch: TournamentMatch, moment: Moment): Table {
  const seats = people.map(({ id, name }) => ({ id, name, missedTurns: 0 }));
  return dealtIfFull({ ...emptyTable(rules, "normal", seats), tournamentMatch }, moment);
}

function emptyTable(rules: Rules, level: Level, seats: Seat[]): Table {
  const counts = { rematches: 0, turnCount: 0, turnBeganAt: 0, touchedAt: 0 };
  return { rules, level, seats, openerSeat: null, match: null, result: null, ...counts };
}

function inviteesOf(opener: Person, { rules, computers, partner, opponents = [] }: TableSetup): Invitee[] {
  const invited = opponents.map(({ id, name }, at) => ({ id, name, seat: 1 + (rules.partners ? 2 * at : at) }));
  if (partner) invited.push({ id: partner.id, name: partner.name, seat: OPPOSITE_THE_OPENER });
  const ids = new Set(invited.map(({ id }) => id));
  if (ids.has(opener.id)) throw tableError("named-self");
  if (ids.size < invited.length) throw tableError("named-twice");
  const isCrowded = 1 + invited.length + computers > rules.seats || invited.some(({ seat }) => seat >= rules.seats);
  if (isCrowded) throw tableError("too-many-named");
  return invited;
}

function seatsWithComputers({ rules, computers }: TableSetup, invited: Invitee[]): Seat[] {
  // Two people who ask for two computers as well mean to be partners.
  const preferred = rules.partners && computers === 2 ? [3, 1, 2] : [3, 2, 1];
  const taken = preferred
    .filter((at) => at < rules.seats && !invited.some(({ seat }) => seat === at))
    .slice(0, computers);
  return Array.from({ length: rules.seats }, (_, seat) => (taken.includes(seat) ? "computer" : null));
}

/** Takes a seat on that side, or on any. */
export function join(before: Table, person: Person, moment: Moment, side?: number): Table {
  if (seatOf(before, person.id) !== null) throw tableError("already-here");
  if (before.match) throw tableError("full");
  if (before.leagueMatch && !invitationOf(before, person.id)) throw tableError("league-table");
  const table = withHoldsLapsed(before, moment.now);
  return sit(table, person, seatFor(table, person.id, side), moment);
}

/**
 * Prefers the seat that this person was invited to, then one that nobody was invited to, then one whose hold has
 * lapsed.
 */
function seatFor(table: Table, userId: string, side: number | undefined): number {
  const { rules, seats, invited = [], heldUntil } = table;
  const empty = [...seats.keys()].filter((at) => !seats[at] && (side === undefined || sideOf(rules, at) === side));
  const [first] = empty;
  // A slip of the thumb must not turn a partner into a rival.
  if (heldInvitees(table).some(({ id, seat }) => id === userId && !empty.includes(seat)))
    throw tableError("held-on-other-side");
  if (first === undefined) throw tableError("side-full");
  const inviteeAt = (at: number): string | undefined => invited.find(({ seat }) => seat === at)?.id;
  const seat = empty.find((at) => inviteeAt(at) === userId) ?? empty.find((at) => !inviteeAt(at));
  if (seat !== undefined || heldUntil === undefined) return seat ?? first;
  if (seats.some((one, at) => !one && !inviteeAt(at))) throw tableError("side-full");
  throw new Refusal({ kind: "seat-held", until: heldUntil });
}

/**
 * Fills the empty seats, even held ones, with computers. Only the opener may do this or, once they have left, anyone
 * seated.
 */
export function startWithComputers(table: Table, userId: string, moment: Moment): Table {
  if (table.match) throw tableError("full");
  if (table.leagueMatch) throw tableError("league-table");
  if (heldInvitees(table).some(({ id }) => id === userId)) throw tableError("seat-only-held");
  const seat = seatOf(table, userId);
  if (seat === null || seat !== (table.openerSeat ?? seat)) throw tableError("not-opener");
  return dealtIfFull({ ...table, seats: table.seats.map((seat) => seat ?? "computer") }, moment);
}

/** The others are invited to their old seats, so partners stay partners, but nobody is dealt in without asking. */
export function rematch(table: Table, asker: Person, moment: Moment): Table {
  const openerSeat = seatOf(table, asker.id);
  if (invitationOf(table, asker.id)) return join(table, asker, moment);
  if (openerSeat === null) throw tableError("not-in-rematch");
  if (!isFinished(table)) throw tableError(table.match ? "in-play" : "already-here");
  const invited = table.seats.flatMap((one, seat) =>
    isPerson(one) && !one.hasLeft ? [{ id: one.id, name: one.name, seat }] : [],
  );
  const lobby: Table = {
    ...table,
    seats: table.seats.map((seat) => (isPerson(seat) ? null : seat)),
    openerSeat,
    match: null,
    result: null,
    restoredHand: undefined,
    hintedTurn: undefined,
    rematches: table.rematches + 1,
    turnCount: table.turnCount + 1,
  };
  return sit(withInvited(lobby, invited, moment.now), asker, openerSeat, moment);
}

function sit(table: Table, { id, name }: Person, seat: number, moment: Moment): Table {
  const seats = table.seats.with(seat, { id, name, missedTurns: 0 });
  const declined = table.declined?.filter((one) => one.id !== id);
  return dealtIfFull({ ...withoutInvitation(table, id), seats, declined }, moment);
}

function dealtIfFull(before: Table, { now, random }: Moment): Table {
  const table = { ...withTurnBegun(before, now), touchedAt: now };
  if (table.seats.includes(null)) return table;
  const match = { start: firstPosition(table.rules, random), moves: [] };
  return withInvited({ ...table, match, turnCount: table.turnCount + 1 }, [], now);
}
