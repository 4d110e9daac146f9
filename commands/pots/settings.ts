import type { Command } from "../../src/bot/interactions/command.ts";
import { choiceOption, textOption } from "../../src/bot/interactions/definition.ts";
import { requireManager } from "../../src/bot/interactions/moderators.ts";
import { parseSum } from "../../src/core/pots/amount.ts";
import { REFILLS, type ServerSettings } from "../../src/core/pots/server.ts";
import { moderate } from "../../src/services/moderation.ts";
import { readServer } from "../../src/services/players.ts";
import { settingsView } from "../../src/views/pots/moderation.ts";
import { actOf } from "./shared.ts";

export const settings: Command = {
  name: "settings",
  description: "command.pots.settings",
  options: [
    textOption("starting-pot", "command.pots.settings.starting-pot"),
    textOption("max-bet", "command.pots.settings.max-bet"),
    choiceOption("refill", "command.pots.settings.refill", REFILLS),
  ],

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
