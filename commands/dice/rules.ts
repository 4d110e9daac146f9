import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import { rulesView } from "../../src/views/dice/rules.ts";

export const rules: Subcommand = {
  data: subcommand("rules", "command.dice.rules"),
  run: async ({ say, guildId }, { seasons }) => rulesView(say, (await seasons.current(guildId)).server.settings),
};
