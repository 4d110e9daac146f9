import { type Command, slashCommand, withSubcommands } from "../../src/bot/command.ts";
import { bet } from "./bet.ts";
import { quit } from "./quit.ts";
import { start } from "./start.ts";

export const dice: Command = withSubcommands(slashCommand("dice", "Play Solitaire Dice for play money"), [
  start,
  bet,
  quit,
]);
