import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import { handButtons } from "./hand.ts";
import { answerWithTable } from "./seating.ts";

export const show: Subcommand = {
  data: subcommand("show", "command.domino-table.show"),

  async run(request, context) {
    return answerWithTable(request, context, await context.tables.show(request), "moved");
  },

  buttons: handButtons,
};
