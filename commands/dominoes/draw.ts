import { randomInt } from "node:crypto";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { Domino } from "../../src/features/dominoes/rules/set/domino.ts";
import { summarize } from "../../src/features/dominoes/rules/set/summary.ts";
import { MAX_TILES, parseTiles } from "../../src/features/dominoes/rules/set/typed-tiles.ts";
import { dominoesView } from "../../src/features/dominoes/views/summary.ts";
import type { Command } from "../../src/platform/discord/interactions/command.ts";
import { integerOption, slashCommand, textOption } from "../../src/platform/discord/interactions/definition.ts";

const USUAL_COUNT = 20;

export const dominoes: Command<DominoesContext> = {
  data: slashCommand(
    "dominoes",
    "command.dominoes",
    integerOption("count", "command.dominoes.count").setMinValue(1).setMaxValue(MAX_TILES),
    textOption("tiles", "command.dominoes.tiles").setMaxLength(1000),
  ),
  worksAnywhere: true,

  async run(request) {
    const typed = request.string("tiles");
    const tiles = typed
      ? parseTiles(typed)
      : Array.from({ length: request.integer("count") ?? USUAL_COUNT }, () => Domino.random(randomInt));
    const mayPlay = request.place.id !== undefined;
    return dominoesView(await request.sayAloud(), tiles, summarize(tiles), typed ? "typed" : "drawn", mayPlay);
  },
};
