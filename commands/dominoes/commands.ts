import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import type { CommandGroup } from "../../src/platform/discord/interactions/command.ts";
import { slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import { leave } from "./leave.ts";
import { list } from "./list.ts";
import { open } from "./open.ts";
import { rules } from "./rules.ts";
import { show } from "./show.ts";
import { top } from "./top.ts";
import { verify } from "./verify.ts";
export const tableCommand: CommandGroup<DominoesContext> = {
  data: () => slashCommand("domino-table", "command.domino-table"),
  subcommands: [open, list, show, leave, top, rules, verify],
};
