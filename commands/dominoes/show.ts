import type { Command } from "../../src/bot/interactions/command.ts";
import { handButtons } from "./hand.ts";
import { answerWithTable } from "./seating.ts";

export const show: Command = {
  name: "show",
  description: "command.domino-table.show",

  async run(request, context) {
    return answerWithTable(request, context, await context.tables.show(request), "moved");
  },

  buttons: handButtons,
};
