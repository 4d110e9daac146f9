import { OWN_SEAT, scoreOf, withOwnMove } from "../../src/features/daily/rules/hand.ts";
import { afterMove, NEW_DAILY_PLAYER, viewOfDaily } from "../../src/features/daily/rules/player.ts";
import { positionOf, viewOf } from "../../src/features/dominoes/rules/index.ts";

export const firstMove = ({ position, turnCount }) => ({ ...position.moves[0], turnCount });

/** A player who has finished the deal, always with the first move on offer. */
export function afterTry(deal, player = NEW_DAILY_PLAYER) {
  const view = viewOfDaily(deal, player);
  return view.score === undefined ? afterTry(deal, afterMove(deal, player, firstMove(view))) : player;
}

/** Moves that win the hand, found by trying them all. */
export function winningMoves(match) {
  const score = scoreOf(match);
  if (score !== undefined) return score > 0 ? [] : undefined;
  for (const move of viewOf(positionOf(match), OWN_SEAT).moves) {
    const rest = winningMoves(withOwnMove(match, move));
    if (rest) return [move, ...rest];
  }
}
