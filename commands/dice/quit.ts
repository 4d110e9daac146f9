import type { DiceContext } from "../../src/features/dice/context.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";
import { showGame } from "./shared.ts";

export const quit: Subcommand<DiceContext> = {
  data: subcommand("quit", "command.dice.quit"),
  run: async (request, context) => showGame(request, context, await context.dice.bet(request, { amount: "0" })),
};
