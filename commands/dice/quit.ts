import type { Command } from "../../src/bot/interactions/command.ts";
import { showGame } from "./shared.ts";

export const quit: Command = {
  name: "quit",
  description: "command.dice.quit",
  run: async (request, context) => showGame(request, context, await context.dice.bet(request, { amount: "0" })),
};
