// What one person, or anyone, may see of a table. Messages are made from this, and never from the table.

import { sealOf } from "../../../../platform/basics/secret.ts";
import { type Match, positionOf, stepsOf } from "../match/log.ts";
import type { Proof } from "../match/proof.ts";
import { type SeatView, viewOf } from "../match/seat-view.ts";
import type { HandEvent, HandResult, HandScoreline, MovedBy } from "../match/state.ts";
import type { Tile } from "../match/tile.ts";
import { mayClaim } from "./forfeits.ts";
import type { SeatedPlayer, Seating, Table } from "./table.ts";
import { isFinished, seatOf } from "./table.ts";
import { idleDeadline, mayHint } from "./turns.ts";

export interface TableView extends Seating {
  /** Null in a lobby. The position offers no moves once the match has ended. */
  position: SeatView | null;
  /** Present from the first deal on, unless the match began before deals were sealed. */
  seal?: string;
  /** Present once a sealed match has a result. This is the only way for a secret to reach a message. */
  proof?: Proof;
  /** When the computer will move for the player whose turn it is. */
  deadline: number | null;
  /** The last hand, until this person presses Next hand, and any before it that they have not seen end. */
  unread?: { last: HandResult; earlier: HandScoreline[] };
  /**
   * At a slow table, the moves made for this person since their own last move, except in hands whose results they have
   * dismissed.
   */
  madeFor: { tile: Tile; by: MovedBy }[];
  mayClaim: boolean;
  mayHint: boolean;
}

/** With no user, or one who is not seated, what an onlooker sees. */
export function viewOfTable(table: Table, userId = ""): TableView {
  const { match, ...seating } = table;
  const common = {
    ...seating,
    deadline: idleDeadline(table),
    mayClaim: mayClaim(table, userId),
    mayHint: mayHint(table, userId),
    madeFor: [],
  };
  if (!match) return { ...common, position: null };

  const [position, seat] = [positionOf(match), seatOf(table, userId)];
  const { rules, secret, isSealed, hand, lastHand, earlierHands } = position;
  const seen = viewOf(position, seat);
  const readHand = seat === null ? hand : ((table.seats[seat] as SeatedPlayer).readHand ?? 0);
  const isUnread = lastHand !== null && lastHand.hand > readHand && !isFinished(table);
  return {
    ...common,
    position: isFinished(table) || table.tournamentMatch?.lastCall !== undefined ? { ...seen, moves: [] } : seen,
    madeFor: table.isSlow && seat !== null ? madeFor(match, seat, readHand) : [],
    seal: isSealed ? sealOf(secret) : undefined,
    proof: isSealed && table.result?.ranks ? { rules, secret, hand } : undefined,
    unread: isUnread ? { last: lastHand, earlier: earlierHands.filter((one) => one.hand > readHand) } : undefined,
  };
}

function madeFor(match: Match, seat: number, readHand: number): TableView["madeFor"] {
  const own = [...stepsOf(match)].filter(({ before }) => before.turn === seat && before.hand > readHand);
  return own.slice(own.findLastIndex(({ by }) => by === "person") + 1).map(({ move, by }) => ({ tile: move.tile, by }));
}

/** What has happened in a hand since the person in that seat last made a move of their own. */
export function sinceOwnMove(happenings: HandEvent[], seat: number): HandEvent[] {
  const own = happenings.findLastIndex((one) => one.kind === "play" && one.seat === seat && one.by === "person");
  return happenings.slice(own + 1);
}
