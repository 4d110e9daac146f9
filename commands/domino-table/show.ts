import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { peopleAt, tableError, touch } from "../../src/core/table.ts";
import { whereIs } from "../../src/tables/announcer.ts";
import { handButtons } from "./hand.ts";
import { tableAndHand } from "./seating.ts";

export const show: Subcommand = {
  definition: subcommand("show", "Bring your table back into view, and see your hand"),

  async run(request, { tables, announcer }) {
    const { guildId, user, ticket } = request;
    const found = await tables.find(guildId, user.id);
    if (!found) throw tableError("no-table");
    const shown = await tables.change(found.ref, { ticket, from: whereIs(request) }, (table, { now }) =>
      touch(table, user, now),
    );

    // Nobody may carry a shared table off to a channel that the others might not see.
    const { channelId } = shown.display;
    const isCopy = channelId !== request.channelId && peopleAt(shown.table).length > 1;
    announcer.after(request, shown, isCopy ? "other" : "new-table");
    const reply = tableAndHand(shown, user.id);
    return isCopy
      ? { ...reply, embed: { ...reply.embed, description: `A copy. The live table is in <#${channelId}>.` } }
      : reply;
  },

  buttons: handButtons,
};
