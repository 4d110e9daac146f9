import type { Context, Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { seatOf } from "../../src/core/dominoes/table.ts";
import type { Reply } from "../../src/views/reply.ts";
import { handButtons } from "./hand.ts";
import { type OwnTable, suggestTables, tableOption, tablesMeant } from "./own-tables.ts";
import { answerWithTable } from "./seating.ts";

export const show: Subcommand = {
  data: subcommand("show", "command.domino-table.show", tableOption),
  run: async (request, context) => showTable(request, context, (await tablesMeant(request, context))[0]),
  suggest: suggestTables,
  buttons: handButtons,
};

export async function showTable(request: Request, context: Context, meant: OwnTable): Promise<Reply> {
  const isInvitee = seatOf(meant.table, request.user.id) === null;
  const update = isInvitee
    ? { ...meant, events: [] }
    : await context.tables.do(request, meant.ref.tableId, { kind: "look" });
  return answerWithTable(request, context, update, "moved");
}
