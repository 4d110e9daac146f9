import { ButtonStyle } from "discord.js";
import { suitedBets } from "../../core/dice/bets.ts";
import { sealOf } from "../../core/dice/fairness.ts";
import { mostBet, rollsPlayed } from "../../core/dice/game.ts";
import type { Playing, SavedGame } from "../../core/dice/player.ts";
import { money } from "../../core/pots/money.ts";
import type { Say } from "../../languages/language.ts";
import { type Button, button, type Row, row } from "../reply.ts";

/** With an owner, it starts their game in its own message. With none, it starts the presser's in a new one. */
export function startButton(say: Say, ownerId?: string): Button {
  return button(say("button.start"), ownerId ? ["start", ownerId] : ["start"], ButtonStyle.Success);
}

/** Only for a game whose secret is on show: the id holds it, so that the button outlives the stored rolls. */
export function verifyButton(ownerId: string, { secret }: SavedGame, label = "Verify"): Button {
  return button(label, ["verify", ownerId, secret]);
}

/** Names one roll of one game. A button that carries any other turn is stale. */
export function turnOf({ secret, rolls }: SavedGame, seal: string = sealOf(secret)): string {
  return `${seal.slice(0, 12)}-${rollsPlayed(rolls)}`;
}

export function playRows(ownerId: string, { pot, game }: Playing, maxBet: number, seal: string): Row[] {
  const turn = turnOf(game, seal);
  const most = mostBet(pot, maxBet);
  // The last part only keeps ids apart, where two buttons bet the same.
  const bet = (label: string, amount: number, name: string, style?: Button["style"]): Button =>
    button(label, ["bet", ownerId, turn, amount, name], style);

  const last = game.rolls.at(-1)?.bet;
  // Again stays in its place when it cannot be afforded, so that a quick tap does not land on another bet.
  const again = last
    ? [
        {
          ...bet(`Again ${money(last)}`, last, "again", last === pot ? ButtonStyle.Danger : ButtonStyle.Primary),
          disabled: last > most,
        },
      ]
    : [];
  const bets = [
    ...again,
    ...suitedBets(pot, maxBet)
      .filter((amount) => amount !== last)
      .map((amount) => bet(money(amount), amount, "sum")),
  ];
  // More than three would wrap on a phone, and move under the thumb.
  bets.splice(3);
  const allIn = bet(`${most < pot ? "Max" : "All in"} ${money(most)}`, most, "all", ButtonStyle.Danger);
  return [...(bets.length > 0 ? [row(...bets)] : []), row(allIn, bet("Quit", 0, "quit"))];
}
