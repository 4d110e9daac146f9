import { choiceOption, type Subcommand, subcommand } from "../../src/bot/command.ts";
import { GAMES } from "../../src/core/match/rules.ts";
import { tableRulesView } from "../../src/views/table-rules.ts";

export const rules: Subcommand = {
  definition: subcommand("rules", "The house rules").addStringOption(choiceOption("game", "One game only", GAMES)),
  run: async (request) => tableRulesView(request.choice("game", GAMES)),
};
