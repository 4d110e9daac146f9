import type { ButtonHandler, Services } from "../../src/bot/command.ts";
import type { Request } from "../../src/bot/request.ts";
import type { Person } from "../../src/core/person.ts";
import {
  isBetweenMatches,
  isFinished,
  join,
  type Moment,
  peopleAt,
  rematch,
  startWithComputers,
  type Table,
} from "../../src/core/table.ts";
import { whereIs } from "../../src/tables/courier.ts";
import type { Changed } from "../../src/tables/tables.ts";
import { handView } from "../../src/views/hand.ts";
import type { Reply } from "../../src/views/reply.ts";
import { tableView } from "../../src/views/table.ts";

/** The table for all to see and, once it is dealt, the user's hand after it. */
export function showTable(
  request: Request,
  { announcer }: Services,
  changed: Changed,
  how: "redrawn" | "moved" | "anew",
): Reply {
  const { ref, table, display } = changed;
  // Nobody may carry a shared table off to a channel that the others might not see.
  const isCopy = how === "moved" && display.channelId !== request.channelId && peopleAt(table).length > 1;
  announcer.after(request, changed, { table: isCopy ? "copied" : how, hand: true });

  const reply = tableView(ref.tableId, table);
  return {
    ...reply,
    embed: isCopy
      ? { ...reply.embed, description: `A copy. The live table is in <#${display.channelId}>.` }
      : reply.embed,
    inPlace: how === "redrawn",
    followUp: table.match ? handView(ref.tableId, table, request.user.id) : undefined,
  };
}

/** A seat at a finished match, or at a rematch that they have not taken up, stands in nobody's way. */
export async function leaveOldTable(
  request: Request,
  { tables, announcer }: Services,
  unlessId?: string,
): Promise<void> {
  const { guildId, user, ticket } = request;
  const left = await tables.leave(
    guildId,
    user.id,
    ticket,
    (table, tableId) => tableId !== unlessId && isBetweenMatches(table, user.id),
  );
  if (left) announcer.after(request, left);
}

function seating(act: (table: Table, user: Person, moment: Moment) => Table, how: "redrawn" | "moved"): ButtonHandler {
  return async (request, services, [tableId = ""]) => {
    const { guildId, user, ticket } = request;
    await leaveOldTable(request, services, tableId);
    let hadResult = false;
    const change = { ticket, newcomerId: user.id, from: whereIs(request) };
    const changed = await services.tables.change({ guildId, tableId }, change, (table, moment) => {
      hadResult = isFinished(table);
      return act(table, user, moment);
    });
    return showTable(request, services, changed, hadResult ? "anew" : how);
  };
}

export const seatingButtons: Record<string, ButtonHandler> = {
  join: seating(join, "redrawn"),
  fill: seating((table, { id }, moment) => startWithComputers(table, id, moment), "redrawn"),
  rematch: seating(rematch, "moved"),
};
