import type { TournamentsContext } from "../../src/features/tournaments/context.ts";
import type { CommandGroup } from "../../src/platform/discord/interactions/command.ts";
import { serverCommand } from "../../src/platform/discord/interactions/definition.ts";
import { create } from "./create.ts";
import { join } from "./join.ts";
import { leave } from "./leave.ts";
import { score } from "./own-match.ts";
import { result, start, stop } from "./running.ts";
import { standings } from "./standings.ts";
export const tournamentCommand: CommandGroup<TournamentsContext> = {
  data: () => serverCommand("domino-tournament", "command.tournament"),
  subcommands: [create, join, leave, start, standings, score, result, stop],
};
