// The one way in which a table changes.

import type { Person } from "../person.ts";
import { isUntouched, type Uptime, withDeadlinesMoved, withTimesMended } from "./deadlines.ts";
import { hasNoShow, mayClaim, resultNow, sidesLeft } from "./going.ts";
import { decline, withHoldsLapsed } from "./invitations.ts";
import { leave, withoutName } from "./leaving.ts";
import { type Match, positionOf, withFinalHand } from "./match/log.ts";
import { sideOf } from "./match/rules.ts";
import type { Move } from "./match/state.ts";
import { isLossFor } from "./records/placing.ts";
import { join, rematch, startWithComputers } from "./seating.ts";
import type { Moment, Table } from "./table.ts";
import { isAloneAt, isFinished, isInPlay, isRated, peopleAt, requireSeat, seatOf, tableError } from "./table.ts";
import { forcedMove, mayPlay, type OfferedMove, play, readResult, touch } from "./turns.ts";

/** What a person can do. */
export type Deed =
  | { kind: "join"; side?: number }
  | { kind: "decline" | "fill" | "rematch" | "look" | "claim" | "forget" }
  | { kind: "next-hand"; hand: number }
  /** One that is not theirs to make on this very turn is only a look. */
  | { kind: "move"; move: OfferedMove }
  /** With `rematches`, only that one of the table's matches is meant. With `sparesLoss`, a rated loss refuses it. */
  | { kind: "leave"; rematches?: number; sparesLoss?: boolean }
  /** With `sparesPlay`, a match that has just been dealt refuses it. */
  | { kind: "close"; rematches: number; asModerator: boolean; sparesPlay?: boolean; sparesLoss?: boolean };

/** What a tournament can ask of its table. */
export type Order =
  | { kind: "called"; isUnheard?: boolean }
  | { kind: "time-up" }
  | { kind: "withdraw"; sides: number[] }
  /** With no side, the match is broken off. */
  | { kind: "award"; side: number | null };

export type Action =
  | (Deed & { by: Person })
  | Order
  | { kind: "computer-move"; move: Move }
  /** Whatever time has made due, short of a move. */
  | { kind: "tick"; uptime: Uptime }
  | { kind: "expire" };

/** "ended" comes exactly once for each match, with the table that holds its result. */
export type TableEvent = "moved" | "ended";

export interface Acted {
  table: Table;
  events: TableEvent[];
}

/** Throws a `Refusal`, or gives the new table. That is the very same table if the action had nothing to do. */
export function act(before: Table, action: Action, moment: Moment): Acted {
  if (before.isClosed && action.kind !== "forget") throw tableError("closed");
  let table = concluded(applied(before, action, moment), moment.now);
  for (let move = forcedMove(table); move; move = forcedMove(table))
    table = concluded(play(table, move, "nobody", moment.now), moment.now);
  if ("sparesLoss" in action && action.sparesLoss && isRatedLoss(before, table, action.by.id))
    throw tableError("loss-meanwhile");
  const happened: Record<TableEvent, boolean> = {
    moved: action.kind === "move" && table.turnCount > before.turnCount,
    ended: isFinished(table) && !isFinished(before),
  };
  return { table, events: (Object.keys(happened) as TableEvent[]).filter((event) => happened[event]) };
}

/** At a tournament's table, a loss matters even if it is not rated. */
export function isRatedLoss(before: Table, after: Table, userId: string): boolean {
  const isLoss = before.fixture !== undefined || isLossFor(after, userId);
  return isInPlay(before) && isRated(before) && seatOf(before, userId) !== null && isLoss;
}

function applied(table: Table, action: Action, moment: Moment): Table {
  const { now } = moment;
  switch (action.kind) {
    case "join":
      return join(table, action.by, moment, action.side);
    case "decline":
      return decline(table, action.by.id);
    case "fill":
      return startWithComputers(table, action.by.id, moment);
    case "rematch":
      return rematch(table, action.by, moment);
    case "look":
      return touch(table, action.by, now);
    case "next-hand":
      return readResult(touch(table, action.by, now), action.by.id, action.hand, now);
    case "move": {
      const touched = touch(table, action.by, now);
      return mayPlay(touched, action.by.id, action.move) ? play(touched, action.move, "person", now) : touched;
    }
    case "computer-move":
      return play(table, action.move, "computer", now);
    case "claim": {
      const touched = touch(table, action.by, now);
      return mayClaim(touched, action.by.id) ? ended(touched) : touched;
    }
    case "leave":
      if ((action.rematches ?? table.rematches) !== table.rematches) throw tableError("earlier-match");
      return afterLeaving(table, action.by.id);
    case "forget":
      return withoutName(
        seatOf(table, action.by.id) === null ? table : afterLeaving(table, action.by.id),
        action.by.id,
      );
    case "close":
      return closedBy(table, action);
    case "called": {
      const fixture = table.fixture && { ...table.fixture, isCalled: true, isUnheard: action.isUnheard };
      return { ...table, fixture, turnBeganAt: now };
    }
    case "time-up":
      return { ...table, match: table.match && withFinalHand(table.match) };
    case "withdraw": {
      const leavers = peopleAt(table).filter(({ id }) =>
        action.sides.includes(sideOf(table.rules, requireSeat(table, id))),
      );
      return ended(leavers.reduce((left: Table, { id }) => leave(left, id), table));
    }
    case "award": {
      const ranks = [0, 1].map((side) => Number(side !== action.side));
      return action.side === null
        ? closed(table, now)
        : { ...table, result: { ending: "awarded", ranks, isUnrated: true } };
    }
    case "expire":
      return closed(table, now);
    case "tick": {
      const moved = withDeadlinesMoved(withTimesMended(table, now), now, action.uptime);
      return isUntouched(moved, now, action.uptime)
        ? applied(moved, { kind: "expire" }, moment)
        : withHoldsLapsed(moved, now);
    }
  }

  function closedBy(open: Table, { by, rematches, asModerator, sparesPlay }: Action & { kind: "close" }): Table {
    if (open.fixture) throw tableError("tournament-table");
    if (open.rematches !== rematches) throw tableError("earlier-match");
    if (sparesPlay && isInPlay(open)) throw tableError("joined-meanwhile");
    if (!asModerator && !isAloneAt(open, by.id)) throw tableError("joined-meanwhile");
    const conceded = isInPlay(open) && seatOf(open, by.id) !== null ? leave(open, by.id) : open;
    return { ...closed(conceded, now), closedBy: { id: by.id, name: by.name } };
  }

  function afterLeaving(seated: Table, userId: string): Table {
    const left = leave(seated, userId);
    if (peopleAt(left).length === 0) return closed(left, now);
    return sidesLeft(left).length <= 1 ? ended(left) : left;
  }
}

/** Ends a match that is won, or that someone never turned up to. A tournament's table has no rematch, so it closes. */
function concluded(before: Table, now: number): Table {
  const table = isInPlay(before) && isDecided(before) ? ended(before) : before;
  return table.fixture && isFinished(table) && !table.isClosed ? closed(table, now) : table;
}

/** Once its time is up, a forfeit needs no claim. */
function isDecided(table: Table & { match: Match }): boolean {
  const { winner, finalHand } = positionOf(table.match);
  return winner !== null || hasNoShow(table) || (finalHand !== undefined && sidesLeft(table).length <= 1);
}

function ended(table: Table): Table {
  return isInPlay(table) ? { ...table, result: resultNow(table) } : table;
}

/** `touchedAt` then tells how long its messages have been owed. */
function closed(table: Table, now: number): Table {
  return { ...ended(table), isClosed: true, invited: undefined, heldUntil: undefined, touchedAt: now };
}
