import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import { seatOf } from "../../src/core/dominoes/table.ts";
import { handButtons } from "./hand.ts";
import { answerWithTable } from "./seating.ts";

export const show: Subcommand = {
  data: subcommand("show", "command.domino-table.show"),

  async run(request, context) {
    const { tables } = context;
    const meant = await tables.meantBy(request);
    const isInvitee = seatOf(meant.table, request.user.id) === null;
    const update = isInvitee ? { ...meant, events: [] } : await tables.do(request, meant.ref.tableId, { kind: "look" });
    return answerWithTable(request, context, update, "moved");
  },

  buttons: handButtons,
};
