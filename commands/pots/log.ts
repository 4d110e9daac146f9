import type { Command } from "../../src/bot/interactions/command.ts";
import { logView } from "../../src/views/pots/moderation-log.ts";

export const log: Command = {
  name: "log",
  description: "command.pots.log",
  run: async ({ say, guildId }, { moderation }) => logView(say, await moderation.entries(guildId), 1),
  buttons: {
    async log({ say, guildId }, { moderation }, [page]) {
      return { ...logView(say, await moderation.entries(guildId), Number(page)), inPlace: true };
    },
  },
};
