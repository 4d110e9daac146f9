import { type Command, slashCommand, withSubcommands } from "../../src/bot/command.ts";
import { leave } from "./leave.ts";
import { open } from "./open.ts";
import { rules } from "./rules.ts";
import { show } from "./show.ts";

export const dominoTable: Command = withSubcommands(
  slashCommand("domino-table", "Play a match of dominoes, with friends or the computer"),
  [open, show, leave, rules],
);
