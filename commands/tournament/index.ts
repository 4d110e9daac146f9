import { type Command, withSubcommands } from "../../src/bot/interactions/command.ts";
import { slashCommand } from "../../src/bot/interactions/definition.ts";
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
