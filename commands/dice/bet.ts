import type { Command } from "../../src/bot/interactions/command.ts";
import { textOption } from "../../src/bot/interactions/definition.ts";
import { isPlaying } from "../../src/core/dice/player.ts";
import { readPlayer } from "../../src/services/players.ts";
import { betSuggestions, withoutLabel } from "../../src/views/dice/suggestions.ts";
import { requireOwner } from "./owner.ts";
import { play } from "./play.ts";

export const bet: Command = {
  name: "bet",
  description: "command.dice.bet",
  options: [
    textOption("amount", "command.dice.bet.amount", { required: true, autocomplete: true }),
    textOption("lucky", "command.dice.bet.lucky"),
  ],

  run: (request, services) =>
    play(request, services, { amount: withoutLabel(request.string("amount") ?? ""), lucky: request.string("lucky") }),

  async suggest(request, { store }) {
    const { server, player } = await readPlayer(store, request.guildId, request.user.id);
    return isPlaying(player) ? betSuggestions(request.string("amount") ?? "", player.pot, server.settings.maxBet) : [];
  },

  buttons: {
    async bet(request, services, [ownerId = "", turn = "", amount = ""]) {
      requireOwner(request, ownerId);
      return { ...(await play(request, services, { amount, turn })), inPlace: true };
    },
  },
};
