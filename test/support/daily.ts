import { afterMove, NEW_DAILY_PLAYER, viewOfDaily } from "../../src/features/daily/rules/player.ts";

export const firstMove = ({ position, turnCount }) => ({ ...position.moves[0], turnCount });

/** A player who has finished the deal, always with the first move on offer. */
export function afterTry(deal, player = NEW_DAILY_PLAYER) {
  const view = viewOfDaily(deal, player);
  return view.score === undefined ? afterTry(deal, afterMove(deal, player, firstMove(view))) : player;
}
