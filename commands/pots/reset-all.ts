import type { Command } from "../../src/bot/interactions/command.ts";
import { confirmButtons } from "../../src/bot/interactions/command.ts";
import { requireManager } from "../../src/bot/interactions/moderators.ts";
import type { SeasonTerms } from "../../src/services/seasons.ts";
import { answeredView } from "../../src/views/confirm.ts";
import { newSeasonView, resetAllQuestion } from "../../src/views/pots/moderation.ts";
import { actOf, reasonOption } from "./shared.ts";

export const resetAll: Command = {
  name: "reset-all",
  description: "command.pots.reset-all",
  options: [reasonOption],

  async run(request, { seasons, confirmations }) {
    requireManager(request);
    request.takeTime({ inPrivate: true });
    const terms = await seasons.terms(request.guildId);
    return resetAllQuestion(request.say, confirmations.ask(request, { terms, reason: actOf(request).reason }), terms);
  },

  buttons: confirmButtons<{ terms: SeasonTerms; reason: string }>(
    "reset-all",
    async (request, { seasons }, { terms, reason }) => {
      requireManager(request);
      const { say, user } = request;
      const { number, podium } = await seasons.end(actOf(request, reason), terms);
      return {
        ...answeredView(say("season.ended", { entry: String(number) })),
        followUp: newSeasonView(say, user, number, terms.startingPot, podium),
      };
    },
  ),
};
