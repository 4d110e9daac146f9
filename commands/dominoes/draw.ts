import { randomInt } from "node:crypto";
import { InteractionContextType } from "discord.js";
import type { Command } from "../../src/bot/interactions/command.ts";
import { integerOption, slashCommand, textOption } from "../../src/bot/interactions/definition.ts";
import { Domino } from "../../src/core/dominoes/domino.ts";
import { summarize } from "../../src/core/dominoes/summary.ts";
import { MAX_TILES, parseTiles } from "../../src/core/dominoes/typed-tiles.ts";
import { dominoesView } from "../../src/views/dominoes/summary.ts";

const USUAL_COUNT = 20;

export const dominoes: Command = {
  data: slashCommand(
    "dominoes",
    "command.dominoes",
    integerOption("count", "command.dominoes.count").setMinValue(1).setMaxValue(MAX_TILES),
    textOption("tiles", "command.dominoes.tiles").setMaxLength(1000),
  ).setContexts(InteractionContextType.Guild, InteractionContextType.BotDM),

  async run(request, { commandIds }) {
    const typed = request.string("tiles");
    const tiles = typed
      ? parseTiles(typed)
      : Array.from({ length: request.integer("count") ?? USUAL_COUNT }, () => Domino.random(randomInt));
    return dominoesView(await request.sayAloud(), tiles, summarize(tiles), typed ? "typed" : "drawn", commandIds);
  },
};
