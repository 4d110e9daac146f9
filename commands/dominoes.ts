import { randomInt } from "node:crypto";
import { InteractionContextType } from "discord.js";
import { type Command, slashCommand, textOption } from "../src/bot/command.ts";
import { Domino } from "../src/core/domino.ts";
import { summarize } from "../src/core/summary.ts";
import { MAX_TILES, parseTiles } from "../src/core/tiles.ts";
import { dominoesView } from "../src/views/dominoes.ts";

const USUAL_COUNT = 20;

export const dominoes: Command = {
  definition: slashCommand("dominoes", "Draw random dominoes, or sum up your own")
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
    .addIntegerOption((option) =>
      option
        .setName("count")
        .setDescription(`How many to draw (${USUAL_COUNT} if left out)`)
        .setMinValue(1)
        .setMaxValue(MAX_TILES),
    )
    .addStringOption(textOption("tiles", "Sum up these instead, such as 3-5, 0-6, 4-4").setMaxLength(1000)),

  async run(request) {
    const typed = request.string("tiles");
    const tiles = typed
      ? parseTiles(typed)
      : Array.from({ length: request.integer("count") ?? USUAL_COUNT }, () => Domino.random(randomInt));
    return dominoesView(tiles, summarize(tiles), typed ? "typed" : "drawn");
  },
};
