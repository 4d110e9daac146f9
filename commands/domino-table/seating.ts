import type { ButtonHandler, Services } from "../../src/bot/command.ts";
import type { Request } from "../../src/bot/request.ts";
import type { Person } from "../../src/core/person.ts";
import { isFinished, join, type Moment, rematch, startWithComputers, type Table } from "../../src/core/table.ts";
import { whereIs } from "../../src/tables/announcer.ts";
import type { Changed } from "../../src/tables/tables.ts";
import { handView } from "../../src/views/hand.ts";
import type { Reply } from "../../src/views/reply.ts";
import { tableView } from "../../src/views/table.ts";

/** The table for all to see and, once it is dealt, the user's hand after it. */
export function tableAndHand({ ref, table }: Changed, userId: string): Reply {
  return { ...tableView(ref.tableId, table), followUp: table.match ? handView(ref.tableId, table, userId) : undefined };
}

/** A seat at a finished match stands in nobody's way. */
export async function leaveFinishedTable(
  request: Request,
  { tables, announcer }: Services,
  unlessId?: string,
): Promise<void> {
  const isLeaving = (table: Table, tableId: string): boolean => isFinished(table) && tableId !== unlessId;
  const left = await tables.leave(request.guildId, request.user.id, request.ticket, isLeaving);
  if (left) announcer.after(request, left, "other");
}

function seating(act: (table: Table, user: Person, moment: Moment) => Table): ButtonHandler {
  return async (request, services, [tableId = ""]) => {
    const { guildId, user, ticket } = request;
    await leaveFinishedTable(request, services, tableId);
    const change = { ticket, newcomerId: user.id, from: whereIs(request) };
    const changed = await services.tables.change({ guildId, tableId }, change, (table, moment) =>
      act(table, user, moment),
    );
    // Rematch is on a private hand too, which then stays a hand.
    const { isOnPrivateMessage } = request;
    services.announcer.after(request, changed, isOnPrivateMessage ? "hand" : "table");
    return {
      ...(isOnPrivateMessage ? handView(tableId, changed.table, user.id) : tableAndHand(changed, user.id)),
      inPlace: true,
    };
  };
}

export const seatingButtons: Record<string, ButtonHandler> = {
  join: seating(join),
  rematch: seating(rematch),
  fill: seating((table, { id }, moment) => startWithComputers(table, id, moment)),
};
