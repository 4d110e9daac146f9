// Every change to a table goes through `act`.

import type { Person } from "../../../../platform/basics/person.ts";
import type { Uptime } from "../../../../platform/basics/uptime.ts";
import { type Match, positionOf, withFinalHand } from "../match/log.ts";
import type { Move } from "../match/state.ts";
import type { LobbyChange } from "./changing.ts";
import { changeLobby } from "./changing.ts";
import type { Consequences } from "./consequences.ts";
import { consequencesOf } from "./consequences.ts";
import { closesAt, withDeadlinesMoved } from "./deadlines.ts";
import {
  hasNoShow,
  isPresent,
  mayClaim,
  resultNow,
  sidesLeft,
  wasSeen,
  withLastCallMissed,
  withPlayerAway,
  wouldClaimWin,
} from "./forfeits.ts";
import { decline, freeSeatsAt, withHoldsLapsed } from "./invitations.ts";
import { leave, withoutName } from "./leaving.ts";
import { join, rematch, startWithComputers } from "./seating.ts";
import type { Moment, Result, SeatedPlayer, Table } from "./table.ts";
import {
  isAloneAt,
  isFinished,
  isInPlay,
  isPerson,
  mover,
  peopleAt,
  seatOf,
  tableError,
  tournamentOf,
} from "./table.ts";
import {
  dismissResult,
  forcedMove,
  isAway,
  isOverdue,
  mayHint,
  mayPlay,
  type OfferedMove,
  play,
  touch,
  withClockStarted,
  withNewPingNeeded,
  withTurnBegun,
} from "./turns.ts";

/** What a person can do. */
export type PlayerAction =
  | { kind: "join"; side?: number }
  | { kind: "decline" | "fill" | "rematch" | "look" | "claim" | "forget" }
  | { kind: "next-hand"; hand: number }
  | { kind: "hint"; turnCount: number }
  | { kind: "change"; rematches: number; change: LobbyChange }
  /** A move that this person cannot make on this exact turn counts only as a "look". */
  | { kind: "move"; move: OfferedMove }
  /**
   * `rematches` limits the action to that one of the table's matches. With `expected`, the action is refused if it
   * would have any other consequences.
   */
  | { kind: "leave"; rematches?: number; expected?: Consequences | null }
  | { kind: "close"; rematches: number; asModerator: boolean; expected?: Consequences | null };

/** What a tournament can ask of its table. */
export type TournamentOrder =
  | { kind: "called"; isUnheard?: boolean }
  | { kind: "time-up" }
  /** These people forfeit the match for their sides. `by` is who removed them, if they did not choose to leave. */
  | { kind: "withdraw"; userIds: string[]; by?: Person }
  /** With a null side, the match is abandoned. */
  | { kind: "award"; side: number | null; by?: Person };

/** The outcome of trying to tell a player that it is their turn. It changes nothing once that turn is over. */
export interface PingOutcome {
  kind: "told" | "tell-again";
  turnCount: number;
  retellings: number | undefined;
}

export type Action =
  | (PlayerAction & { by: Person })
  | TournamentOrder
  | PingOutcome
  | { kind: "computer-move"; move: Move }
  | { kind: "miss-last-call" }
  /** Ends a quick match, which then counts for nothing. */
  | { kind: "drop" }
  /** Applies whatever has fallen due with time, except for moves. */
  | { kind: "tick"; uptime: Uptime };

/** "ended" comes exactly once for each match, with the table that holds its result. */
export type TableEvent = "moved" | "hinted" | "claimed" | "ended";

export interface Acted {
  table: Table;
  events: TableEvent[];
}

const ABANDONED: Result = { ending: "abandoned", ranks: null };

/** Returns the new table, or throws a `Refusal`. If the action changed nothing, the table is the same object. */
export function act(before: Table, action: Action, moment: Moment): Acted {
  if (before.isClosed && action.kind !== "forget") throw tableError("closed");
  let table = concluded(applied(before, action, moment), moment.now);
  for (let move = forcedMove(table); move; move = forcedMove(table))
    table = concluded(play(table, move, "nobody", moment.now), moment.now);
  if (
    "expected" in action &&
    JSON.stringify(action.expected) !== JSON.stringify(consequencesOf(before, table, action.by.id))
  )
    throw tableError("changed-meanwhile");
  const happened: Record<TableEvent, boolean> = {
    moved: action.kind === "move" && table.turnCount > before.turnCount,
    hinted: action.kind === "hint" && table.turnCount === action.turnCount && table.hintedTurn === action.turnCount,
    claimed: action.kind === "claim" && mayClaim(touch(before, action.by, moment.now), action.by.id),
    ended: isFinished(table) && !isFinished(before),
  };
  return { table, events: (Object.keys(happened) as TableEvent[]).filter((event) => happened[event]) };
}

function applied(table: Table, action: Action, moment: Moment): Table {
  const { now } = moment;
  switch (action.kind) {
    case "join": {
      const joined = join(table, action.by, moment, action.side);
      // Whoever takes the last seat is shown their hand, which in a league they cannot then walk away from.
      return joined.leagueMatch && joined.match ? touch(joined, action.by, now) : joined;
    }
    case "decline":
      return decline(table, action.by.id);
    case "fill":
      return startWithComputers(table, action.by.id, moment);
    case "rematch":
      return rematch(table, action.by, moment);
    case "change":
      if (action.rematches !== table.rematches) throw tableError("earlier-match");
      return changeLobby(table, action.by.id, action.change, now);
    case "drop":
      return closed({ ...table, result: ABANDONED }, now);
    case "look":
      return touch(table, action.by, now);
    case "next-hand":
      return dismissResult(touch(table, action.by, now), action.by.id, action.hand, now);
    case "move": {
      const touched = touch(table, action.by, now);
      return mayPlay(touched, action.by.id, action.move) ? play(touched, action.move, "person", now) : touched;
    }
    case "hint": {
      const touched = touch(table, action.by, now);
      const isOffered = action.turnCount === table.turnCount && mayHint(touched, action.by.id);
      return isOffered ? { ...touched, hintedTurn: table.turnCount } : touched;
    }
    case "computer-move":
      return play(table, action.move, "computer", now);
    case "claim": {
      const touched = touch(table, action.by, now);
      return mayClaim(touched, action.by.id) ? claimed(touched, now) : touched;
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
      const tournamentMatch = table.tournamentMatch && {
        ...table.tournamentMatch,
        isCalled: true,
        isUnheard: action.isUnheard,
      };
      return action.isUnheard || table.turnCount > 1
        ? { ...table, tournamentMatch }
        : withClockStarted({ ...table, tournamentMatch }, now);
    }
    case "told":
    case "tell-again":
      if (action.turnCount !== table.turnCount || action.retellings !== table.retellings) return table;
      return action.kind === "told" ? withClockStarted(table, now) : withNewPingNeeded(table, now);
    case "miss-last-call":
      return withLastCallMissed(table, table.tournamentMatch?.lastCall as number);
    case "time-up":
      return { ...table, match: table.match && withFinalHand(table.match) };
    case "withdraw": {
      const left = action.userIds.filter((id) => seatOf(table, id) !== null).reduce(leave, table);
      return left === table ? table : ended({ ...left, closedBy: action.by }, now);
    }
    case "award": {
      if (!table.match) return closed({ ...table, closedBy: action.by }, now);
      const ranks = [0, 1].map((side) => Number(side !== action.side));
      const result: Result = action.side === null ? ABANDONED : { ending: "awarded", ranks, isUnrated: true };
      return { ...table, result, closedBy: action.by };
    }

    case "tick": {
      const moved = withDeadlinesMoved(table, now, action.uptime);
      if (now >= closesAt(moved))
        return closed(moved.isUnpaced && isInPlay(moved) ? { ...moved, result: ABANDONED } : moved, now);
      return moved.isUnpaced && isOverdue(moved, now) ? { ...moved, isStalled: true } : withHoldsLapsed(moved, now);
    }
  }

  function closedBy(open: Table, { by, rematches, asModerator }: Action & { kind: "close" }): Table {
    if (open.tournamentMatch) throw tableError("tournament-table");
    if (open.rematches !== rematches) throw tableError("earlier-match");

    if (!asModerator && !isAloneAt(open, by.id)) throw tableError("joined-meanwhile");
    const conceded = isInPlay(open) && seatOf(open, by.id) !== null ? leave(open, by.id) : open;
    return { ...closed(conceded, now), closedBy: { id: by.id, name: by.name } };
  }

  function afterLeaving(seated: Table, userId: string): Table {
    const left = leave(seated, userId);
    if (peopleAt(left).length === 0) return closed(left, now);
    return sidesLeft(left).length <= 1 ? ended(left, now) : left;
  }
}

/** At a stalled table the slow player forfeits, which ends the match or gives their seat to the computer. */
function claimed(table: Table, now: number): Table {
  if (!table.isStalled) return ended(table, now);
  const slow = mover(table) as SeatedPlayer;
  return wouldClaimWin(table) ? ended(withPlayerAway(table, table.seats.indexOf(slow)), now) : leave(table, slow.id);
}

/**
 * Ends a match that is won, or that someone never turned up to. A tournament's table has no rematch, so it closes. So
 * does a league's lobby once a seat is neither taken nor held, as nobody else may have it.
 */
function concluded(before: Table, now: number): Table {
  const table = isInPlay(before) && isDecided(before) ? ended(before, now) : before;
  const isSpent = isFinished(table) || freeSeatsAt(table) > 0;
  return tournamentOf(table) && isSpent && !table.isClosed ? closed(table, now) : table;
}

function isDecided(table: Table & { match: Match }): boolean {
  const { winner, finalHand } = positionOf(table.match);
  if (winner !== null || hasNoShow(table) || table.tournamentMatch?.lastCall !== undefined) return true;
  if (!table.tournamentMatch) return false;
  const [side, another] = sidesLeft(table);
  // Both sides have forfeited. They both lose once everyone is away, or the match's time is up.
  if (side === undefined) return finalHand !== undefined || peopleAt(table).every(isAway);
  // Once the match's time is up, a side that is present wins by forfeit without having to claim it.
  return finalHand !== undefined && another === undefined && isPresent(table, side);
}

/**
 * Gives a match its result. In a tournament, a side that would win without ever having come to the table must first
 * answer a last call.
 */
function ended(table: Table, now: number): Table {
  if (!isInPlay(table)) return table;
  const result = resultNow(table);
  const [{ tournamentMatch }, winner] = [table, result.ranks?.indexOf(0)];
  if (!tournamentMatch || winner === undefined || wasSeen(table, winner)) return { ...table, result };
  if (tournamentMatch.lastCall === winner) return table;
  return {
    ...withTurnBegun(table, now),
    tournamentMatch: { ...tournamentMatch, lastCall: winner },
    turnCount: table.turnCount + 1,
  };
}

/**
 * Closing sets `touchedAt`, which from then on shows how long the table's messages have been waiting for their last
 * update.
 */
function closed(table: Table, now: number): Table {
  const result = isInPlay(table) ? resultAtClosing(table) : table.result;
  return { ...table, result, isClosed: true, invited: undefined, heldUntil: undefined, touchedAt: now };
}

/** If everyone has stopped playing, nobody wins merely for having stopped last. */
function resultAtClosing(table: Table & { match: Match }): Result {
  const result = resultNow(table);
  const isConceded = table.seats.some((one) => isPerson(one) && one.hasLeft);
  const isEarned = isConceded || result.ranks?.some((rank, side) => rank === 0 && isPresent(table, side));
  return !result.ranks || isEarned ? result : ABANDONED;
}
