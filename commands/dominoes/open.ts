import type { Command } from "../../src/bot/interactions/command.ts";
import { choiceOption, integerOption } from "../../src/bot/interactions/definition.ts";
import { LEVELS } from "../../src/core/dominoes/computer/computer.ts";
import { answerWithTable, seatingButtons } from "./seating.ts";
import { gameOption, partnersOption, rulesOf, seatsOption, targetOption } from "./terms.ts";

export const open: Command = {
  name: "open",
  description: "command.domino-table.open",
  options: [
    gameOption,
    seatsOption,
    integerOption("computers", "command.domino-table.open.computers", { min_value: 0, max_value: 3 }),
    partnersOption,
    choiceOption("level", "command.domino-table.open.level", LEVELS),
    targetOption,
  ],

  async run(request, context) {
    const rules = rulesOf(request);
    const [computers, level] = [request.integer("computers") ?? 0, request.choice("level", LEVELS) ?? "normal"];
    const opened = await context.tables.open(request, request.channel, { rules, computers, level });
    return answerWithTable(request, context, opened, "moved");
  },

  buttons: seatingButtons,
};
