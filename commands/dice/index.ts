import { type Command, slashCommand, withSubcommands } from "../../src/bot/command.ts";
import { bet } from "./bet.ts";
import { forget } from "./forget.ts";
import { quit } from "./quit.ts";
import { rules } from "./rules.ts";
import { start } from "./start.ts";
import { stats } from "./stats.ts";
import { top } from "./top.ts";
import { verify } from "./verify.ts";

export const dice: Command = withSubcommands(slashCommand("dice", "Play Solitaire Dice for play money"), [
  start,
  bet,
  quit,
  rules,
  stats,
  top,
  verify,
  forget,
]);
