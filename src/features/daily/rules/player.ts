// One person's try at the daily deal, and their streak.

import type { OfferedMove } from "../../dominoes/rules/index.ts";
import { isLegal, type Match, positionOf, type SeatView, viewOf } from "../../dominoes/rules/index.ts";
import type { Deal } from "./deal.ts";
import { OWN_SEAT, openingOf, scoreOf, withOwnMove } from "./hand.ts";
import { type DealDay, lastFullDay } from "./short-days.ts";

export interface Try {
  day: number;
  match: Match;
}

export interface Streak {
  days: number;
  best: number;
}

export interface DailyPlayer {
  /** The player's latest try, which is stored from its first move on. */
  try: Try | null;
  /** The streak as it stood on `lastDay`, the last day on which the player finished a deal. */
  streak: Streak & { lastDay: number };
}

export const NEW_DAILY_PLAYER: DailyPlayer = { try: null, streak: { days: 0, best: 0, lastDay: 0 } };

/** What one person may see of the deal and of their try. */
export interface DailyView extends Omit<Deal, "secret"> {
  position: SeatView;
  turnCount: number;
  /** Undefined until the player has finished. */
  score: number | undefined;
  streak: Streak;
}

/** The player's try at this deal. Secrets are compared, not days, as a damaged deal is replaced on the same day. */
export function tryAt(deal: Deal, player: DailyPlayer): Try | undefined {
  return player.try?.match.start.secret === deal.secret ? player.try : undefined;
}

function matchAt(deal: Deal, player: DailyPlayer): Match {
  return tryAt(deal, player)?.match ?? openingOf(deal.secret);
}

/** A streak lasts while today's deal could still add to it. */
export function streakOn(today: DealDay, { streak: { days, best, lastDay } }: DailyPlayer): Streak {
  return { days: lastDay >= lastFullDay(today) ? days : 0, best };
}

/** The player after a move, or undefined if the move is illegal or was offered on another turn. */
export function afterMove(
  deal: Deal,
  player: DailyPlayer,
  move: OfferedMove,
): (DailyPlayer & { try: Try }) | undefined {
  const before = matchAt(deal, player);
  if (scoreOf(before) !== undefined || before.moves.length !== move.turnCount || !isLegal(positionOf(before), move))
    return undefined;
  const [{ day }, match] = [deal, withOwnMove(before, move)];
  if (scoreOf(match) === undefined) return { ...player, try: { day, match } };
  // After a restore, a day can have a second deal, which must not add to the streak again.
  const days = streakOn(deal, player).days + (player.streak.lastDay < day ? 1 : 0);
  return { try: { day, match }, streak: { days, best: Math.max(days, player.streak.best), lastDay: day } };
}

export function viewOfDaily(deal: Deal, player: DailyPlayer): DailyView {
  const [{ secret: _, ...open }, match] = [deal, matchAt(deal, player)];
  return {
    ...open,
    position: viewOf(positionOf(match), OWN_SEAT),
    turnCount: match.moves.length,
    score: scoreOf(match),
    streak: streakOn(deal, player),
  };
}
