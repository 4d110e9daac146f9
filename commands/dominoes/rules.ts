import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { GAMES } from "../../src/features/dominoes/rules/match/rules.ts";
import { tableRulesView } from "../../src/features/dominoes/views/rules.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { choiceOption, subcommand } from "../../src/platform/discord/interactions/definition.ts";

export const rules: Subcommand<DominoesContext> = {
  data: subcommand(
    "rules",
    "command.domino-table.rules",
    choiceOption("game", "command.domino-table.rules.game", GAMES, (say, game) => say(`table.game.${game}`)),
  ),
  run: async (request) => tableRulesView(request.say, request.choice("game", GAMES)),
};
