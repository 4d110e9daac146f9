import type { Command } from "../../src/bot/interactions/command.ts";
import { rulesView } from "../../src/views/dice/rules.ts";

export const rules: Command = {
  name: "rules",
  description: "command.dice.rules",
  run: async ({ say, guildId }, { seasons }) => rulesView(say, (await seasons.current(guildId)).server.settings),
};
