import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand, textOption } from "../../src/bot/interactions/definition.ts";
import { isPlaying } from "../../src/core/dice/player.ts";
import { betSuggestions, withoutLabel } from "../../src/views/dice/suggestions.ts";
import { requireOwner, showGame } from "./shared.ts";
import { unlessStray } from "./stray-taps.ts";

export const bet: Subcommand = {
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
    bet: unlessStray(async (request, context, [ownerId = "", turn = "", amount = ""]) => {
      requireOwner(request, ownerId);
      const news = await context.dice.bet(request, { amount, turn });
      return { ...(await showGame(request, context, news)), inPlace: news.kind !== "stale" };
    }),
  },
};
