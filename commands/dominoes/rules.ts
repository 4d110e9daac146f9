import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { GAMES } from "../../src/features/dominoes/rules/match/rules.ts";
import { RULES_PAGES, tableRulesView } from "../../src/features/dominoes/views/rules.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { choiceOption, subcommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";

function pageNamed({ say }: Request, name: string | undefined, target?: number): Reply {
  const page = RULES_PAGES.find((one) => one === name);
  if (!page) throw new Refusal({ kind: "unknown-button" });
  return tableRulesView(say, page, target);
}

export const rules: Subcommand<DominoesContext> = {
  data: subcommand(
    "rules",
    "command.domino-table.rules",
    choiceOption("game", "command.domino-table.rules.game", GAMES, (say, game) => say(`table.game.${game}`)),
  ),
  run: async (request) => tableRulesView(request.say, request.choice("game", GAMES)),
  buttons: {
    // In a new message, as the button is on a hand that must stay.
    "table-rules": async (request, _, [game, target]) => pageNamed(request, game, Number(target) || undefined),
    "rules-page": repeatable(async (request) => ({ ...pageNamed(request, request.picked[0]), inPlace: true })),
  },
};
