// One moment of a hand as one reader sees it. A screen does not depend on a table, so any position can be shown as one.

import { sum } from "../../../platform/basics/sum.ts";
import type { PickMark } from "../pictures/scenes.ts";
import { seatsOn, sideOf } from "../rules/match/rules.ts";
import type { SeatView } from "../rules/match/seat-view.ts";
import type { HandEvent, HandResult, Move } from "../rules/match/state.ts";
import type { Tile } from "../rules/match/tile.ts";
import { sinceOwnMove } from "../rules/table/table-view.ts";
import type { Player } from "./names.ts";

const LEAST_NEWS = 3;

export interface Screen {
  position: SeatView;
  players: Player[];
  /** Shown in place of the hand's number and the target, for a hand that is not part of a match. */
  label?: string;
  /** What has happened that the reader has not seen. The tiles played are marked on the board. */
  news: HandEvent[];
  /** Every seat's tiles, once they are no secret. */
  faceUp?: Tile[][];
  /** The reader's tiles that they have drawn since their last move. */
  drawn?: Tile[];
  /** On a match's last screen, the seats that won it. */
  winners?: number[];
  /** Nobody is to move. */
  isOver?: boolean;
  /** Moves to highlight, both in the rack and at the ends where they go. */
  picks?: { move: Move; mark: PickMark }[];
}

export function liveScreen(position: SeatView, players: Player[]): Screen {
  const { happenings, seat, turn, drawn } = position;
  if (seat !== null) return { position, players, drawn, news: sinceOwnMove(happenings, seat) };
  // An onlooker sees the last few events, and all of them since the player to move last played.
  const moversLast = happenings.findLastIndex((one) => one.kind === "play" && one.seat === turn);
  return {
    position,
    players,
    news: happenings.slice(Math.max(0, Math.min(moversLast, happenings.length - LEAST_NEWS))),
  };
}

/** The screen for the end of the last hand. `now` may already be in the next hand. */
export function endedScreen(now: SeatView, players: Player[], { hand, hands, layout, happenings }: HandResult): Screen {
  const { rules, seat } = now;
  const since = now.hand > hand ? now.happenings : [];
  const position: SeatView = {
    ...now,
    ...{ hand, layout, happenings, moves: [], drawn: [], ruledOut: [], boneyardSize: 0 },
    scores: now.scores.map((score, side) => score - pointsIn(since.filter((one) => sideOf(rules, one.seat) === side))),
    tiles: seat === null ? [] : (hands[seat] ?? []),
    held: hands.map((tiles) => tiles.length),
  };
  const lastPlay = happenings.findLastIndex(({ kind }) => kind === "play");
  const unseen = seat === null ? LEAST_NEWS : sinceOwnMove(happenings, seat).length;
  const news = happenings.slice(Math.max(0, Math.min(lastPlay, happenings.length - unseen)));
  return { position, players, news, faceUp: hands, isOver: true };
}

/** Where a match stopped: at a hand's end or, by a forfeit, in the middle of one. */
export function finalScreen(position: SeatView, players: Player[]): Screen {
  const { winner, lastHand, rules } = position;
  // The recorded result comes first, as a forfeit can overturn the scores.
  const recorded = players.flatMap(({ hasWon }, seat) => (hasWon ? [seat] : []));
  const winners = recorded.length > 0 || winner === null ? recorded : seatsOn(rules, winner);
  if (winner !== null && lastHand) return { ...endedScreen(position, players, lastHand), winners };
  return { ...liveScreen(position, players), drawn: [], isOver: true, winners };
}

export function pointsIn(happenings: HandEvent[]): number {
  return sum(happenings.map((one) => (one.kind === "play" ? one.points : one.kind === "bonus" ? one.bonus.points : 0)));
}

export function drawnIn(happenings: HandEvent[]): number {
  return sum(happenings.map((one) => (one.kind === "draw" ? one.tiles : 0)));
}
