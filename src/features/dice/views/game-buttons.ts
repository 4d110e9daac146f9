import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { type Button, button, type Row, row } from "../../../platform/views/reply.ts";
import { suitedBets } from "../rules/bets.ts";
import { mostBet } from "../rules/game.ts";
import type { Playing, SavedGame } from "../rules/player.ts";
import { turnOf } from "../rules/player.ts";

/**
 * With `ownerId`, the button starts that player's game in the same message. Without it, the button starts a game for
 * whoever presses it, in a new message.
 */
export function startButton(say: Say, ownerId?: string): Button {
  return button(say("button.start"), ownerId ? ["start", ownerId] : ["start"], ButtonStyle.Success);
}

/**
 * Use this only for a game whose secret is revealed. The button's id holds the secret, so it still works when the rolls
 * are no longer stored.
 */
export function verifyButton(label: string, ownerId: string, { secret }: SavedGame): Button {
  return button(label, ["verify", ownerId, secret]);
}

interface Terms {
  maxBet: number;
  seal: string;
  /** False once the day's rolls are used up. */
  hasRolls: boolean;
}

export function playRows(say: Say, ownerId: string, { pot, game }: Playing, { maxBet, seal, hasRolls }: Terms): Row[] {
  const turn = turnOf(game, seal);
  const most = mostBet(pot, maxBet);
  // The last part keeps ids apart where two buttons bet the same.
  const bet = (label: string, amount: number, name: string, style?: ButtonStyle): Button =>
    button(label, ["bet", ownerId, turn, amount, name], style);

  const quit = bet(say("button.quit"), 0, "quit");
  // The Start button brings the bet buttons back, once the player has rolls again.
  if (!hasRolls) return [row(startButton(say).setLabel(say("button.show-game")), quit)];

  const last = game.rolls.at(-1)?.bet;
  const bets = suitedBets(pot, maxBet)
    .filter((amount) => amount !== last)
    .map((amount) => bet(say.money(amount), amount, "sum"));
  if (last) {
    const style = last === pot ? ButtonStyle.Danger : ButtonStyle.Primary;
    // The Again button stays, disabled, when it cannot be afforded, so that a quick tap does not land on another bet.
    bets.unshift(bet(say("button.again", { bet: say.money(last) }), last, "again", style).setDisabled(last > most));
  }
  // More than three would wrap on a phone, and move under the thumb.
  bets.splice(3);
  const allIn = bet(
    say(most < pot ? "button.max" : "button.all-in", { bet: say.money(most) }),
    most,
    "all",
    ButtonStyle.Danger,
  );
  return [...(bets.length > 0 ? [row(...bets)] : []), row(allIn, quit)];
}
