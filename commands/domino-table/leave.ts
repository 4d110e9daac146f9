import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { tableError } from "../../src/core/table.ts";
import { closedView, leftView } from "../../src/views/table.ts";

export const leave: Subcommand = {
  definition: subcommand("leave", "Free your seat or, once play has begun, give it to the computer"),

  async run(request, { tables, announcer }) {
    const left = await tables.leave(request.guildId, request.user.id, request.ticket);
    if (!left) throw tableError("no-table");
    announcer.after(request, left);
    return leftView(request.user, left.table, left.isClosed);
  },

  buttons: {
    async "close-table"(request, { tables, announcer, moderators }, [tableId = ""]) {
      await moderators.require(request);
      const closed = await tables.change({ guildId: request.guildId, tableId }, { ticket: request.ticket }, () => null);
      announcer.after(request, { ...closed, closedBy: request.user }, { table: "redrawn" });
      return { ...closedView(request.user), inPlace: true };
    },
  },
};
