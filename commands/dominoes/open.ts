import type { Command } from "../../src/bot/interactions/command.ts";
import { booleanOption, choiceOption, integerOption } from "../../src/bot/interactions/definition.ts";
import { LEVELS } from "../../src/core/dominoes/computer/computer.ts";
import { GAMES } from "../../src/core/dominoes/match/rules.ts";
import { answerWithTable, seatingButtons } from "./seating.ts";

export const open: Command = {
  name: "open",
  description: "command.domino-table.open",
  options: [
    choiceOption("game", "command.domino-table.open.game", GAMES),
    integerOption("seats", "command.domino-table.open.seats", { min_value: 2, max_value: 4 }),
    integerOption("computers", "command.domino-table.open.computers", { min_value: 0, max_value: 4 }),
    booleanOption("partners", "command.domino-table.open.partners"),
    choiceOption("level", "command.domino-table.open.level", LEVELS),
  ],

  async run(request, context) {
    const partners = request.isTrue("partners");
    const rules = {
      game: request.choice("game", GAMES) ?? "draw",
      seats: request.integer("seats") ?? (partners ? 4 : 2),
      partners,
    };
    const [computers, level] = [request.integer("computers") ?? 0, request.choice("level", LEVELS) ?? "normal"];
    const opened = await context.tables.open(request, request.channel, { rules, computers, level });
    return answerWithTable(request, context, opened, "moved");
  },

  buttons: seatingButtons,
};
