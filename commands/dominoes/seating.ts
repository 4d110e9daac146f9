import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { isOnlyCopiedTo } from "../../src/bot/messages/tables/shown.ts";
import type { TableUpdate } from "../../src/services/tables/storage.ts";
import { handView } from "../../src/views/dominoes/hand.ts";
import { tableCopyView, tableView } from "../../src/views/dominoes/table-message.ts";
import type { Reply } from "../../src/views/reply.ts";
import { deliverAfterAnswer } from "./delivery.ts";
import { unlessDoubleTap } from "./hand.ts";

type Placing = "redrawn" | "moved";

/** The table for all to see and, once it is dealt, the user's hand after it. */
export async function answerWithTable(
  request: Request,
  context: Context,
  update: TableUpdate,
  placing: Placing,
): Promise<Reply> {
  const { user, channelId } = request;
  const { ref, table, display } = update;
  const say = await request.sayAloud(display);
  const isCopy = isOnlyCopiedTo(channelId, update);
  deliverAfterAnswer(request, context, update, { table: isCopy ? "copied" : placing, hasHand: true });
  return {
    ...(isCopy ? tableCopyView(say, ref.tableId, table, display.channelId) : tableView(say, ref.tableId, table)),
    inPlace: placing === "redrawn",
    followUp: table.match ? handView(request.say, ref.tableId, table, user.id) : undefined,
  };
}

function seatingButton(action: "decline" | "fill" | "rematch", placing: Placing): ButtonHandler {
  return async (request, context, [tableId = ""]) =>
    answerWithTable(request, context, await context.tables[action](request, tableId), placing);
}

export const seatingButtons: Record<string, ButtonHandler> = {
  async join(request, context, [tableId = "", side]) {
    const joined = await context.tables.join(request, tableId, side ? Number(side) : undefined);
    return answerWithTable(request, context, joined, "redrawn");
  },
  decline: seatingButton("decline", "redrawn"),
  fill: seatingButton("fill", "redrawn"),
  rematch: unlessDoubleTap(seatingButton("rematch", "moved")),
};
