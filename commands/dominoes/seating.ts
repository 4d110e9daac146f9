import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { whereIs } from "../../src/bot/messages/courier.ts";
import { join, type Moment, peopleAt, rematch, startWithComputers, type Table } from "../../src/core/dominoes/table.ts";
import type { Person } from "../../src/core/person.ts";
import type { Changed } from "../../src/services/tables/tables.ts";
import { handView } from "../../src/views/dominoes/hand.ts";
import { tableView } from "../../src/views/dominoes/table-message.ts";
import type { Reply } from "../../src/views/reply.ts";
import { lines } from "../../src/views/text.ts";

type Placing = "redrawn" | "moved";

/** The table for all to see and, once it is dealt, the user's hand after it. */
export function showTable(request: Request, { announcer }: Context, changed: Changed, how: Placing): Reply {
  const { ref, table, display, vacated } = changed;
  // Nobody may carry a shared table off to a channel that the others might not see.
  const isCopy = display.channelId !== request.channelId && peopleAt(table).length > 1;
  announcer.after(request, changed, { table: isCopy ? "copied" : how, hand: true });
  if (vacated) announcer.after(request, vacated);

  const reply = tableView(ref.tableId, table);
  const description = lines(reply.embed.description, `A copy. The live table is in <#${display.channelId}>.`);
  return {
    ...reply,
    embed: isCopy ? { ...reply.embed, description } : reply.embed,
    inPlace: how === "redrawn",
    followUp: table.match ? handView(ref.tableId, table, request.user.id) : undefined,
  };
}

function seating(act: (table: Table, user: Person, moment: Moment) => Table, how: Placing): ButtonHandler {
  return async (request, services, [tableId = ""]) => {
    const { guildId, user, deadline } = request;
    const change = { deadline, newcomerId: user.id, from: whereIs(request) };
    const changed = await services.tables.change({ guildId, tableId }, change, (table, moment) =>
      act(table, user, moment),
    );
    return showTable(request, services, changed, how);
  };
}

export const seatingButtons: Record<string, ButtonHandler> = {
  join: seating(join, "redrawn"),
  fill: seating((table, { id }, moment) => startWithComputers(table, id, moment), "redrawn"),
  rematch: seating(rematch, "moved"),
};
