import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { peopleAt, type Table, tableError } from "../../src/core/table.ts";
import { closedResultView, closedView, leftView } from "../../src/views/table.ts";

export const leave: Subcommand = {
  definition: subcommand("leave", "Free your seat or, once play has begun, give it to the computer"),

  async run(request, { tables, announcer }) {
    const left = await tables.leave(request.guildId, request.user.id, request.ticket);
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
      if (needsModerator)
        await moderators.require(request, "To give up only your own seat, use `/domino-table leave`.");
      const closed = await tables.change(ref, { ticket: request.ticket }, (table) => {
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
