import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { choiceOption, subcommand } from "../../src/bot/interactions/definition.ts";
import { GAMES } from "../../src/core/dominoes/match/rules.ts";
import { tableRulesView } from "../../src/views/dominoes/rules.ts";

export const rules: Subcommand = {
  data: subcommand(
    "rules",
    "command.domino-table.rules",
    choiceOption("game", "command.domino-table.rules.game", GAMES, (say, game) => say(`table.game.${game}`)),
  ),
  run: async (request) => tableRulesView(request.say, request.choice("game", GAMES)),
};
