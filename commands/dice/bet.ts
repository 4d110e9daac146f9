import { type Subcommand, subcommand, textOption } from "../../src/bot/command.ts";
import { isPlaying } from "../../src/core/player.ts";
import { readPlayer } from "../../src/store/players.ts";
import { betSuggestions, withoutLabel } from "../../src/views/suggestions.ts";
import { requireOwner } from "./owner.ts";
import { play } from "./play.ts";

export const bet: Subcommand = {
  definition: subcommand("bet", "Bet, and roll three dice")
    .addStringOption(
      textOption("amount", "Such as 10, 1.5k, half, 25% or all. 0 quits").setRequired(true).setAutocomplete(true),
    )
    .addStringOption(textOption("lucky", "Your own phrase, mixed into this roll and the later ones")),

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
