import type { ButtonHandler } from "../../src/bot/interactions/command.ts";
import { isPlaying, type Playing } from "../../src/core/dice/player.ts";
import { NO_REPLY } from "../../src/views/reply.ts";

/**
 * For every button of a game. Straight after a press, only a repeat of the same bet acts, and never for the whole pot.
 * Any other gets no reply: a new message would push the roll off a phone's screen, and an edit could undo a later one.
 */
export function unlessStray(handler: ButtonHandler): ButtonHandler {
  return async (request, context, args) => {
    const { taps, dice } = context;
    const [action, , turn = "", amount] = request.path;
    const bet = action === "bet" && amount !== "0" ? { amount: Number(amount), turn } : undefined;
    if (taps.isTooSoon(request)) {
      if (!bet) return NO_REPLY;
      const { player } = await dice.find(request.guildId, request.user.id);
      if (!taps.isRepeat(request, bet) || !isPlaying(player) || isWholePot(player, bet.amount)) return NO_REPLY;
    }
    // Nothing is awaited between the check and the note, so of two presses that come together only one passes.
    taps.note(request, bet);
    return handler(request, context, args);
  };
}

/** Now or on the last roll: Again after a winning All in is the same sum, but nobody meant it. */
function isWholePot({ pot, game }: Playing, amount: number): boolean {
  return amount >= Math.min(pot, pot - (game.rolls.at(-1)?.net ?? 0));
}
