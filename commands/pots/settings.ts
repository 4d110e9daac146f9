import type { Command } from "../../src/bot/interactions/command.ts";
import { choiceOption, textOption } from "../../src/bot/interactions/definition.ts";
import { requireManager } from "../../src/bot/interactions/moderators.ts";
import { parseMaxBet, parseStartingPot } from "../../src/core/pots/amount.ts";
import { REFILLS } from "../../src/core/pots/server.ts";
import { settingsView } from "../../src/views/pots/settings.ts";
import { actOf } from "./shared.ts";

export const settings: Command = {
  name: "settings",
  description: "command.pots.settings",
  options: [
    textOption("starting-pot", "command.pots.settings.starting-pot"),
    textOption("max-bet", "command.pots.settings.max-bet"),
    choiceOption("refill", "command.pots.settings.refill", REFILLS),
  ],

  async run(request, { pots }) {
    const [startingPot, maxBet] = [request.string("starting-pot"), request.string("max-bet")];
    const refill = request.choice("refill", REFILLS);
    if (!startingPot && !maxBet && !refill) return settingsView(request.say, await pots.settings(request.guildId));

    requireManager(request);
    const changed = await pots.changeSettings(actOf(request), {
      startingPot: startingPot ? parseStartingPot(startingPot) : undefined,
      maxBet: maxBet ? parseMaxBet(maxBet) : undefined,
      refill,
    });
    return settingsView(request.say, changed.settings, changed);
  },
};
