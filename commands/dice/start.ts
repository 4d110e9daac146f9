import type { Handler, Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import { requireOwner, showGame } from "./shared.ts";

const run: Handler = async (request, context) => showGame(request, context, await context.dice.start(request));

export const start: Subcommand = {
  data: subcommand("start", "command.dice.start"),
  run,
  buttons: {
    async start(request, context, [ownerId]) {
      if (ownerId) requireOwner(request, ownerId);
      const reply = await run(request, context);
      context.taps.note(request);
      return { ...reply, inPlace: ownerId !== undefined };
    },
  },
};
