import { answerWithTable, redrawTable } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { seatOf } from "../../src/features/dominoes/rules/table/table.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { redrawing } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";
import { handButtons } from "./hand.ts";
import { suggestTables, tableOption, tablesMeant } from "./own-tables.ts";

export const show: Subcommand<DominoesContext> = {
  data: subcommand("show", "command.domino-table.show", tableOption),

  async run(request, context) {
    const [meant] = await tablesMeant(request, context);
    const isInvitee = seatOf(meant.table, request.user.id) === null;
    const update = isInvitee
      ? { ...meant, events: [] }
      : await context.tables.do(request, meant.ref.tableId, { kind: "look" });
    return answerWithTable(request, context, update, "new");
  },

  suggest: suggestTables,
  buttons: redrawing(redrawTable, handButtons),
};
