import type { Command } from "../../src/bot/interactions/command.ts";
import { readServer } from "../../src/services/players.ts";
import { rulesView } from "../../src/views/dice/rules.ts";

export const rules: Command = {
  name: "rules",
  description: "command.dice.rules",
  run: async ({ guildId }, { store }) => rulesView((await readServer(store, guildId)).settings),
};
