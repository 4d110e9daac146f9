import { InteractionContextType } from "discord.js";
import type { Moderators } from "../../src/features/servers/index.ts";
import type { TournamentsContext } from "../../src/features/tournaments/index.ts";
import { HELP_TOPICS, type Help, helpView } from "../../src/features/welcome/views/help.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import type { Command } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";

export const help: Command<TournamentsContext> = {
  data: slashCommand("help", "command.help").setContexts(InteractionContextType.Guild, InteractionContextType.BotDM),

  async run(request, { commandIds, settings: { contact }, moderators }) {
    request.takeTime({ inPrivate: true });
    return helpView(request.say, { commandIds, contact, reader: await readerOf(request, moderators) });
  },

  buttons: {
    help: repeatable(async (request, { commandIds, settings: { contact }, moderators }, [name]) => {
      const topic = HELP_TOPICS.find((one) => one === name);
      if (!topic) throw new Refusal({ kind: "unknown-button" });
      request.takeTime({ inPrivate: true });
      const reader = await readerOf(request, moderators);
      return { ...helpView(request.say, { commandIds, contact, reader }, topic), inPlace: true };
    }),
  },
};

/** If Discord does not say who was granted `/pots`, the players' help is still given. */
async function readerOf(request: Request, moderators: Moderators): Promise<Help["reader"]> {
  if (!request.interaction.guild_id) return "in a direct message";
  return moderators.require(request).then(
    () => "moderator",
    () => "player",
  );
}
