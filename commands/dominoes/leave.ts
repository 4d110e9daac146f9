import type { Command } from "../../src/bot/interactions/command.ts";
import { peopleAt, type Table, tableError } from "../../src/core/dominoes/table.ts";
import { closedResultView, closedView, leftView } from "../../src/views/dominoes/table-message.ts";

export const leave: Command = {
  name: "leave",
  description: "command.domino-table.leave",

  async run(request, { tables, announcer }) {
    const left = await tables.leave(request.guildId, request.user.id, request.deadline);
    if (!left) throw tableError("no-table");
    announcer.after(request, left);
    return leftView(request.user, left.table, left.isClosed);
  },

  buttons: {
    async "close-table"(request, { tables, announcer, moderators }, [tableId = "", rematches]) {
      const ref = { guildId: request.guildId, tableId };
      const seen = await tables.read(ref);
      if (!seen) throw tableError("closed");
      // Someone alone at a table, but for kept seats, could close it by leaving, so they need be no moderator.
      const isAlone = (table: Table): boolean =>
        peopleAt(table).every(({ id, isReady }) => id === request.user.id || !isReady);
      const needsModerator = !isAlone(seen.table);
      if (needsModerator) await moderators.require(request, { kind: "not-a-moderator-at-table" });
      const closed = await tables.change(ref, { deadline: request.deadline }, (table) => {
        if (table.rematches !== Number(rematches)) throw tableError("earlier-match");
        if (!needsModerator && !isAlone(table)) throw tableError("joined-meanwhile");
        return null;
      });
      announcer.after(request, { ...closed, closedBy: request.user }, { table: "redrawn" });
      const reply = closed.result ? closedResultView(tableId, closed.table, request.user) : closedView(request.user);
      return { ...reply, inPlace: true };
    },
  },
};
