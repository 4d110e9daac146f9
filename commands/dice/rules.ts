import type { DiceContext } from "../../src/features/dice/context.ts";
import { rulesView } from "../../src/features/dice/views/rules.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";

export const rules: Subcommand<DiceContext> = {
  data: subcommand("rules", "command.dice.rules"),
  run: async ({ say, guildId }, { seasons }) => rulesView(say, (await seasons.current(guildId)).server.settings),
};
