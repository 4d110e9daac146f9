import { choiceOption, type Subcommand, subcommand, textOption } from "../../src/bot/command.ts";
import { requireManager } from "../../src/bot/moderators.ts";
import { parseSum } from "../../src/core/amount.ts";
import { REFILLS, type ServerSettings } from "../../src/core/server.ts";
import { moderate } from "../../src/store/moderation.ts";
import { readServer } from "../../src/store/players.ts";
import { settingsView } from "../../src/views/moderation.ts";
import { actOf } from "./shared.ts";

export const settings: Subcommand = {
  definition: subcommand("settings", "Show or change this server's settings")
    .addStringOption(textOption("starting-pot", "What a new player, a refill or a reset gives, such as 50 or 1k"))
    .addStringOption(textOption("max-bet", "The most that one bet may be; 0 for no limit"))
    .addStringOption(choiceOption("refill", "How soon a player at $0 gets a new pot", REFILLS)),

  async run(request, { store }) {
    const [startingPot, maxBet] = [request.string("starting-pot"), request.string("max-bet")];
    const refill = request.choice("refill", REFILLS);
    if (!startingPot && !maxBet && !refill)
      return settingsView((await readServer(store, request.guildId)).settings, false);

    requireManager(request);
    const { server } = await moderate(store, actOf(request), async (_, { server: before }) => {
      const changed: ServerSettings = {
        startingPot: startingPot ? parseSum(startingPot, 1) : before.settings.startingPot,
        maxBet: maxBet ? parseSum(maxBet) : before.settings.maxBet,
        refill: refill ?? before.settings.refill,
      };
      return { change: { action: "settings", settings: changed } as const, server: { ...before, settings: changed } };
    });
    return settingsView(server.settings, true);
  },
};
