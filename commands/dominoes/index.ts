import { type Command, withSubcommands } from "../../src/bot/interactions/command.ts";
import { slashCommand } from "../../src/bot/interactions/definition.ts";
import { daily } from "./daily.ts";
import { leave } from "./leave.ts";
import { list } from "./list.ts";
import { open } from "./open.ts";
import { review } from "./review.ts";
import { rules } from "./rules.ts";
import { show } from "./show.ts";
import { stats } from "./stats.ts";
import { top } from "./top.ts";
import { verify } from "./verify.ts";

export const dominoTable: Command = withSubcommands(slashCommand("domino-table", "command.domino-table"), [
  open,
  daily,
  list,
  show,
  leave,
  review,
  stats,
  top,
  rules,
  verify,
]);
