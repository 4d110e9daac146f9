import type { Command } from "../../src/bot/interactions/command.ts";
import { confirmButtons } from "../../src/bot/interactions/command.ts";
import { requireManager } from "../../src/bot/interactions/moderators.ts";
import { resetServer } from "../../src/core/pots/server.ts";
import { finalPodium } from "../../src/core/pots/standings.ts";
import { moderate } from "../../src/services/moderation.ts";
import { readServer } from "../../src/services/players.ts";
import { answeredView } from "../../src/views/confirm.ts";
import { newSeasonView, resetAllQuestion } from "../../src/views/pots/moderation.ts";
import { actOf, reasonOption } from "./shared.ts";

export const resetAll: Command = {
  name: "reset-all",
  description: "command.pots.reset-all",
  options: [reasonOption],

  async run(request, { store, standings, confirmations }) {
    requireManager(request);
    request.takeTime({ inPrivate: true });
    const pots = (await standings.of(request.guildId)).length;
    const { settings } = await readServer(store, request.guildId);
    const id = confirmations.ask(request, { pots, reason: actOf(request).reason });
    return resetAllQuestion(id, pots, settings.startingPot);
  },

  buttons: confirmButtons<{ pots: number; reason: string }>(
    "reset-all",
    async (request, { store, standings, log }, { pots, reason }) => {
      requireManager(request);
      const { change, number } = await moderate(
        store,
        { ...actOf(request), reason },
        async (_, { server }, season) => ({
          change: { action: "reset-all", pots, to: server.settings.startingPot } as const,
          server: resetServer(server, season),
        }),
      );
      // Read afterwards, from what the reset took, so that no last-second bet is missed. The reset stands either way.
      const census = await standings
        .of(request.guildId)
        .catch((error: unknown) => log.error({ error }, "Could not read a season's final standings"));
      return {
        ...answeredView(`Every pot is reset. \`/pots undo\` takes back entry #${number}.`),
        followUp: newSeasonView(request.user, number, change.to, census ? finalPodium(census, number) : undefined),
      };
    },
  ),
};
