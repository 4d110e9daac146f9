// The options that choose a table's rules.

import { booleanOption, choiceOption, integerOption } from "../../platform/discord/interactions/definition.ts";
import type { Request } from "../../platform/discord/interactions/request.ts";
import { GAMES, type Rules } from "./rules/match/rules.ts";
import { chooseRules, MOST_TARGET, type Named } from "./rules/table/terms.ts";

export const gameOption = choiceOption("game", "command.domino-table.open.game", GAMES, (say, game) =>
  say(`table.game.${game}`),
);
export const seatsOption = integerOption("seats", "command.domino-table.open.seats").setMinValue(2).setMaxValue(4);
export const partnersOption = booleanOption("partners", "command.domino-table.open.partners");
export const targetOption = integerOption("target", "command.domino-table.open.target")
  .setMinValue(1)
  .setMaxValue(MOST_TARGET);

export function rulesOf(request: Request, named: Named = { hasPartner: false, opponents: 0 }): Rules {
  const asked = {
    game: request.choice("game", GAMES),
    seats: request.integer("seats"),
    partners: request.boolean("partners"),
    target: request.integer("target"),
  };
  return chooseRules(asked, named);
}
