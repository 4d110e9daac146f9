import type { DiceContext } from "../../src/features/dice/context.ts";
import { isPlaying } from "../../src/features/dice/rules/player.ts";
import { betSuggestions, withoutLabel } from "../../src/features/dice/views/suggestions.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { subcommand, textOption } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { requireOwner, showGame } from "./shared.ts";

export const bet: Subcommand<DiceContext> = {
  data: subcommand(
    "bet",
    "command.dice.bet",
    textOption("amount", "command.dice.bet.amount").setRequired(true).setAutocomplete(true),
    textOption("lucky", "command.dice.bet.lucky"),
  ),

  async run(request, context) {
    const amount = withoutLabel(request.say, request.string("amount") ?? "");
    const bet = { amount, notation: request.say.notation, lucky: request.string("lucky") };
    return showGame(request, context, await context.dice.bet(request, bet));
  },

  async suggest(request, { dice }) {
    const { server, player, rolls } = await dice.find(request.guildId, request.user.id);
    if (!isPlaying(player) || rolls?.left === 0) return [];
    return betSuggestions(request.say, request.string("amount") ?? "", player.pot, server.settings.maxBet);
  },

  buttons: {
    bet: repeatable(async (request, context, [ownerId = "", turn = "", amount = ""]) => {
      requireOwner(request, ownerId);
      const news = await context.dice.bet(request, { amount, turn });
      return { ...(await showGame(request, context, news)), inPlace: news.kind !== "stale" };
    }, isSameBetAgain),
  },
};

/** Whether it stakes what the earlier press did, on the next roll, and is not for the whole pot. */
async function isSameBetAgain(
  { guildId, user, path }: Request,
  { dice }: DiceContext,
  earlier: string[],
): Promise<boolean> {
  const [[, , turn, amount], [action, , earlierTurn, earlierAmount]] = [path, earlier];
  if (action !== "bet" || amount === "0" || amount !== earlierAmount || turn === earlierTurn) return false;
  const { player } = await dice.find(guildId, user.id);
  if (!isPlaying(player)) return false;
  // Again after a winning All in is the same sum, but nobody meant it. So the pot before that roll counts too.
  return Number(amount) < Math.min(player.pot, player.pot - (player.game.rolls.at(-1)?.net ?? 0));
}
