import { type Command, withSubcommands } from "../../src/bot/interactions/command.ts";
import { slashCommand } from "../../src/bot/interactions/definition.ts";
import { bet } from "./bet.ts";
import { forget } from "./forget.ts";
import { quit } from "./quit.ts";
import { round } from "./round.ts";
import { rules } from "./rules.ts";
import { start } from "./start.ts";
import { stats } from "./stats.ts";
import { top } from "./top.ts";
import { verify } from "./verify.ts";

export const dice: Command = withSubcommands(slashCommand("dice", "command.dice"), [
  start,
  bet,
  quit,
  round,
  rules,
  stats,
  top,
  verify,
  forget,
]);
