// Taking seats.

import type { Person } from "../person.ts";
import type { Level } from "./computer/computer.ts";
import { newMatch } from "./match/match.ts";
import type { Rules } from "./match/rules.ts";
import type { Moment, Seat, Table } from "./table.ts";
import { isFinished, isKept, isPerson, isUnfilled, seatOf, tableError } from "./table.ts";

/** All that a table's opener chooses. */
export interface TableSetup {
  rules: Rules;
  computers: number;
  level: Level;
}

export function openTable(opener: Person, { rules, computers, level }: TableSetup, moment: Moment): Table {
  if (rules.partners && rules.seats !== 4) throw tableError("partners-need-four");
  if (computers >= rules.seats) throw tableError("no-seat-for-caller");
  // Two people who ask for two computers as well mean to be partners.
  const isComputers = (seat: number): boolean =>
    rules.partners && computers === 2 ? seat % 2 === 1 : seat >= rules.seats - computers;
  const seats = Array.from({ length: rules.seats }, (_, seat): Seat => (isComputers(seat) ? "computer" : null));
  return join(
    {
      rules,
      level,
      seats,
      openerSeat: 0,
      match: null,
      departed: [],
      rematches: 0,
      turnCount: 0,
      turnBeganAt: 0,
      touchedAt: 0,
    },
    opener,
    moment,
  );
}

/** Takes the seat kept for them, or a free one, or one kept for someone who has not come back. */
export function join(table: Table, { id, name }: Person, moment: Moment): Table {
  const { seats } = table;
  const own = seatOf(table, id);
  if (own !== null && !isKept(seats[own])) throw tableError("already-here");
  if (table.match) throw tableError("full");
  const vacant = seats.includes(null) ? seats.indexOf(null) : seats.findIndex(isKept);
  return seated(table, seats.with(own ?? vacant, { id, name, missedTurns: 0, isReady: true }), moment);
}

/** For the opener or, once they have left, anyone who is ready. */
export function startWithComputers(table: Table, userId: string, moment: Moment): Table {
  if (table.match) throw tableError("full");
  const seat = seatOf(table, userId);
  if (isKept(table.seats[seat ?? -1])) throw tableError("seat-only-kept");
  if (seat === null || seat !== (table.openerSeat ?? seat)) throw tableError("not-opener");
  return seated(
    table,
    table.seats.map((seat) => (isUnfilled(seat) ? "computer" : seat)),
    moment,
  );
}

/** Everyone's seat is kept, so partners stay partners, but nobody is dealt in without asking. */
export function rematch(table: Table, asker: Person, moment: Moment): Table {
  const openerSeat = seatOf(table, asker.id);
  if (openerSeat === null) throw tableError("not-in-rematch");
  if (!table.match) return join(table, asker, moment);
  if (!isFinished(table)) throw tableError("in-play");
  const seats = table.seats.map((seat) => (isPerson(seat) ? { ...seat, isReady: false } : seat));
  return join(
    { ...table, seats, openerSeat, match: null, departed: [], ratings: undefined, rematches: table.rematches + 1 },
    asker,
    moment,
  );
}

function seated(table: Table, seats: Seat[], { now, random }: Moment): Table {
  const match = seats.some(isUnfilled) ? null : newMatch(table.rules, random);
  return { ...table, seats, match, turnCount: table.turnCount + 1, turnBeganAt: now, touchedAt: now };
}
