import type { DiceContext } from "../../src/features/dice/context.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";
import { requireOwner, showGame } from "./shared.ts";

export const start: Subcommand<DiceContext> = {
  data: subcommand("start", "command.dice.start"),
  run: async (request, context) => showGame(request, context, await context.dice.start(request)),
  buttons: {
    start: async (request, context, [ownerId]) => {
      if (ownerId) requireOwner(request, ownerId);
      const news = await context.dice.start(request);
      // While a later game runs, an ended game's message keeps its secret and its Verify.
      return { ...(await showGame(request, context, news)), inPlace: ownerId !== undefined && news.kind === "started" };
    },
  },
};
