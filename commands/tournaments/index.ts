import { type Command, withSubcommands } from "../../src/platform/discord/interactions/command.ts";
import { slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import { create } from "./create.ts";
import { join } from "./join.ts";
import { leave } from "./leave.ts";
import { result, start, stop } from "./running.ts";
import { standings } from "./standings.ts";

export const dominoTournament: Command = withSubcommands(slashCommand("domino-tournament", "command.tournament"), [
  create,
  join,
  leave,
  start,
  standings,
  result,
  stop,
]);
