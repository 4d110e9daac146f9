import { type Command, withSubcommands } from "../../src/platform/discord/interactions/command.ts";
import { slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import { daily } from "../daily/daily.ts";
import { stats } from "../profiles/domino-stats.ts";
import { review } from "../reviews/review.ts";
import { leave } from "./leave.ts";
import { list } from "./list.ts";
import { open } from "./open.ts";
import { rules } from "./rules.ts";
import { show } from "./show.ts";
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
