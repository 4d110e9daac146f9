import type { Person } from "../person.ts";
import type { Random } from "../random.ts";
import { Refusal, type TableProblem } from "../refusal.ts";
import type { Level } from "./computer/computer.ts";
import { applyMove, newMatch } from "./match/match.ts";
import type { Rules } from "./match/rules.ts";
import type { Match, Move } from "./match/state.ts";

export const IDLE_MS = 2 * 60_000;
export const UNTOUCHED_MS = 24 * 60 * 60_000;
/** After this many turns in a row made for them, a person is no longer taken to be waiting. */
const AWAY_AFTER = 2;

export interface Sitter extends Person {
  missedTurns: number;
  /** False while their seat is only kept for a rematch that they have not taken up. */
  isReady: boolean;
}

/** Null is a free seat or, once the match is won, that of someone who has left. */
export type Seat = Sitter | "computer" | null;

export interface Table {
  rules: Rules;
  level: Level;
  seats: Seat[];
  /** Null once they have left. */
  openerSeat: number | null;
  /** Null until the seats are full. */
  match: Match | null;
  /** Those who have left since the match was won. Its result still names them. */
  departed: (Person & { seat: number })[];
  /** How many matches came before this one. Each has a message of its own. */
  rematches: number;
  /** Counts moves and deals at this table, across rematches. A move's button is for one count only. */
  turnCount: number;
  turnBeganAt: number;
  /** When a person last did anything here. */
  touchedAt: number;
}

export interface Moment {
  now: number;
  random: Random;
}

export function tableError(why: TableProblem): Refusal {
  return new Refusal({ kind: "table", why });
}

export function isPerson(seat: Seat | undefined): seat is Sitter {
  return typeof seat === "object" && seat !== null;
}

export function seatOf({ seats }: Table, userId: string): number | null {
  const seat = seats.findIndex((one) => isPerson(one) && one.id === userId);
  return seat < 0 ? null : seat;
}

export function peopleAt({ seats }: Table): Sitter[] {
  return seats.filter(isPerson);
}

export function isFinished({ match }: Table): boolean {
  return match !== null && match.winner !== null;
}

/** Who is to move, while a match is in play. */
export function mover({ match, seats }: Table): Seat {
  return match && match.winner === null ? (seats[match.turn] ?? null) : null;
}

export function checkSeating(rules: Rules, computers: number): void {
  if (rules.partners && rules.seats !== 4) throw tableError("partners-need-four");
  if (computers >= rules.seats) throw tableError("no-seat-for-caller");
}

export function openTable(opener: Person, rules: Rules, computers: number, level: Level, moment: Moment): Table {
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

function isKept(seat: Seat | undefined): boolean {
  return isPerson(seat) && !seat.isReady;
}

/** A seat that play is waiting for. */
export function isUnfilled(seat: Seat): boolean {
  return !seat || isKept(seat);
}

export function isBetweenMatches(table: Table, userId: string): boolean {
  return isFinished(table) || isKept(table.seats[seatOf(table, userId) ?? -1]);
}

/** Takes the seat kept for them, or a free one, or one kept for someone who has not come back. */
export function join(table: Table, { id, name }: Person, moment: Moment): Table {
  const { seats } = table;
  const own = seatOf(table, id);
  if (own !== null && !isKept(seats[own])) throw tableError("already-here");
  if (table.match) throw tableError("full");
  const seat = own ?? (seats.includes(null) ? seats.indexOf(null) : seats.findIndex(isKept));
  return seated(table, seats.with(seat, { id, name, missedTurns: 0, isReady: true }), moment);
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
    { ...table, seats, openerSeat, match: null, departed: [], rematches: table.rematches + 1 },
    asker,
    moment,
  );
}

function seated(table: Table, seats: Seat[], { now, random }: Moment): Table {
  const match = seats.some(isUnfilled) ? null : newMatch(table.rules, random);
  return { ...table, seats, match, turnCount: table.turnCount + 1, turnBeganAt: now, touchedAt: now };
}

export function leave(table: Table, userId: string): Table {
  const seat = seatOf(table, userId);
  if (seat === null) throw tableError("not-seated");
  const seats = table.seats.with(seat, table.match && !isFinished(table) ? "computer" : null);
  const { name } = table.seats[seat] as Sitter;
  const departed = isFinished(table) ? [...table.departed, { id: userId, name, seat }] : table.departed;
  return { ...table, seats, departed, openerSeat: seat === table.openerSeat ? null : table.openerSeat };
}

export function namesPerson(table: Table, userId: string): boolean {
  return [...peopleAt(table), ...table.departed].some(({ id }) => id === userId);
}

/** The table with neither their seat nor their name. */
export function withoutPerson(before: Table, userId: string): Table {
  const table = seatOf(before, userId) === null ? before : leave(before, userId);
  return { ...table, departed: table.departed.filter(({ id }) => id !== userId) };
}

/** Notes that a seated person is here, under this name. */
export function touch(table: Table, { id, name }: Person, now: number): Table {
  const seat = seatOf(table, id);
  if (seat === null) throw tableError("not-seated");
  const seats = table.seats.with(seat, { id, name, missedTurns: 0, isReady: !isKept(table.seats[seat]) });
  // If nobody was waiting until now, the mover's two minutes start now.
  return { ...table, seats, touchedAt: now, turnBeganAt: idleDeadline(table) === null ? now : table.turnBeganAt };
}

export function play(table: Table, move: Move, { now, random }: Moment): Table {
  return {
    ...table,
    match: applyMove(table.match as Match, move, random),
    turnCount: table.turnCount + 1,
    turnBeganAt: now,
  };
}

/** When the computer will move for the person whose turn it is; null while nobody else is waiting. */
export function idleDeadline(table: Table): number | null {
  const idler = mover(table);
  const isAwaited =
    isPerson(idler) && peopleAt(table).some((other) => other !== idler && other.missedTurns < AWAY_AFTER);
  return isAwaited ? table.turnBeganAt + IDLE_MS : null;
}

export function playForIdler(table: Table, move: Move, moment: Moment): Table {
  const idler = mover(table);
  const seats = table.seats.map((seat) =>
    isPerson(seat) && seat === idler ? { ...seat, missedTurns: seat.missedTurns + 1 } : seat,
  );
  return play({ ...table, seats }, move, moment);
}
