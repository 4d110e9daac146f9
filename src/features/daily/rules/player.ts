// One person's try at the daily deal, and their streak.

import type { OfferedMove } from "../../dominoes/rules/index.ts";
import { isLegal, type Match, positionOf, type SeatView, viewOf } from "../../dominoes/rules/index.ts";
import type { Badge } from "../../servers/rules/index.ts";
import type { Deal } from "./deal.ts";
import { OWN_SEAT, openingOf, scoreOf, withOwnMove } from "./hand.ts";
import type { DealDay } from "./short-days.ts";
import type { Marks } from "./standings.ts";
import { daysOn, extended, type KeptStreak, NO_STREAK, type Streak } from "./streak.ts";

export type { Streak };

export interface Try {
  day: number;
  match: Match;
  marks?: Marks;
  /** Those that this try earned. */
  badges?: Badge[];
}

/** A finished hand that awaits its review, and the name that its player has on the board. */
export interface Unreviewed {
  day: number;
  match: Match;
  name: string;
}

export interface DailyPlayer {
  /** The player's latest try, which is stored from its first move on. */
  try: Try | null;
  streak: KeptStreak;
  /** Oldest first. They stand apart from the try, which the next deal's first move replaces. */
  unreviewed?: Unreviewed[];
}

export const NEW_DAILY_PLAYER: DailyPlayer = { try: null, streak: NO_STREAK };

/** What one person may see of the deal and of their try. */
export interface DailyView extends Omit<Deal, "secret"> {
  position: SeatView;
  turnCount: number;
  /** Undefined until the player has finished. */
  score: number | undefined;
  marks?: Marks;
  awaitsReview: boolean;
  badges?: Badge[];
  streak: Streak;
}

/** The player's try at this deal. Secrets are compared, not days, as a damaged deal is replaced on the same day. */
export function tryAt(deal: Deal, player: DailyPlayer): Try | undefined {
  return player.try?.match.start.secret === deal.secret ? player.try : undefined;
}

function matchAt(deal: Deal, player: DailyPlayer): Match {
  return tryAt(deal, player)?.match ?? openingOf(deal.secret);
}

export function streakOn(today: DealDay, { streak }: DailyPlayer): Streak {
  return { days: daysOn(today, streak), best: streak.best };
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
  const streak = scoreOf(match) === undefined ? player.streak : extended(deal, player.streak);
  return { ...player, try: { day, match }, streak };
}

export function viewOfDaily(deal: Deal, player: DailyPlayer): DailyView {
  const [{ secret: _, ...open }, match] = [deal, matchAt(deal, player)];
  return {
    ...open,
    position: viewOf(positionOf(match), OWN_SEAT),
    turnCount: match.moves.length,
    score: scoreOf(match),
    marks: tryAt(deal, player)?.marks,
    awaitsReview: player.unreviewed?.some((one) => one.match.start.secret === deal.secret) ?? false,
    badges: tryAt(deal, player)?.badges,
    streak: streakOn(deal, player),
  };
}
