import type { Command } from "../../src/bot/interactions/command.ts";
import { choiceOption } from "../../src/bot/interactions/definition.ts";
import { GAMES } from "../../src/core/dominoes/match/rules.ts";
import { tableRulesView } from "../../src/views/dominoes/rules.ts";

export const rules: Command = {
  name: "rules",
  description: "command.domino-table.rules",
  options: [choiceOption("game", "command.domino-table.rules.game", GAMES)],
  run: async (request) => tableRulesView(request.say, request.choice("game", GAMES)),
};
