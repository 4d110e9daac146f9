import type { Command } from "../../src/bot/interactions/command.ts";
import { textOption } from "../../src/bot/interactions/definition.ts";
import { isPlaying } from "../../src/core/dice/player.ts";
import { betSuggestions, withoutLabel } from "../../src/views/dice/suggestions.ts";
import { requireOwner, showGame } from "./shared.ts";

export const bet: Command = {
  name: "bet",
  description: "command.dice.bet",
  options: [
    textOption("amount", "command.dice.bet.amount", { required: true, autocomplete: true }),
    textOption("lucky", "command.dice.bet.lucky"),
  ],

  async run(request, context) {
    const bet = { amount: withoutLabel(request.string("amount") ?? ""), lucky: request.string("lucky") };
    return showGame(request, context, await context.dice.bet(request, bet));
  },

  async suggest(request, { dice }) {
    const { server, player } = await dice.find(request.guildId, request.user.id);
    if (!isPlaying(player)) return [];
    return betSuggestions(request.say, request.string("amount") ?? "", player.pot, server.settings.maxBet);
  },

  buttons: {
    async bet(request, context, [ownerId = "", turn = "", amount = ""]) {
      requireOwner(request, ownerId);
      return { ...showGame(request, context, await context.dice.bet(request, { amount, turn })), inPlace: true };
    },
  },
};
