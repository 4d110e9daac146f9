import type { Command } from "../../src/bot/interactions/command.ts";
import { closedView, leftView } from "../../src/views/dominoes/notices.ts";
import { closedResultView } from "../../src/views/dominoes/table-message.ts";
import { deliverAfterAnswer } from "./delivery.ts";

export const leave: Command = {
  name: "leave",
  description: "command.domino-table.leave",

  async run(request, context) {
    const left = await context.tables.leave(request);
    deliverAfterAnswer(request, context, left);
    return leftView(request.say, request.user, left.table, left.isClosed);
  },

  buttons: {
    async "close-table"(request, context, [tableId = "", rematches]) {
      const { tables, moderators } = context;
      const { say, user } = request;
      const asModerator = await tables.needsModeratorToClose(request, tableId);
      if (asModerator) await moderators.require(request, { kind: "not-a-moderator-at-table" });
      const closed = await tables.close(request, tableId, { rematches: Number(rematches), asModerator });
      deliverAfterAnswer(request, context, closed, { table: "redrawn" });
      const reply = closed.result
        ? closedResultView(say, tableId, closed.table, user)
        : closedView(say, user, closed.table);
      return { ...reply, inPlace: true };
    },
  },
};
