import { type Command, withSubcommands } from "../../src/platform/discord/interactions/command.ts";
import { slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import { forget } from "../profiles/forget.ts";
import { bet } from "./bet.ts";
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
