import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { TableUpdate } from "../../src/services/tables/storage.ts";
import { handView } from "../../src/views/dominoes/hand.ts";
import type { Reply } from "../../src/views/reply.ts";
import { deliverAfterAnswer } from "./delivery.ts";

function answerWithHand(request: Request, context: Context, update: TableUpdate, wasStale = false): Reply {
  deliverAfterAnswer(request, context, update, { hasHand: true });
  return {
    ...handView(request.say, update.ref.tableId, update.table, request.user.id, wasStale),
    inPlace: request.isOnPrivateMessage,
  };
}

export const handButtons: Record<string, ButtonHandler> = {
  async hand(request, context, [tableId = ""]) {
    return answerWithHand(request, context, await context.tables.look(request, tableId));
  },

  async move(request, context, [tableId = "", turnCount, tile, end]) {
    const move = { turnCount: Number(turnCount), tile: Number(tile), end: Number(end) };
    const update = await context.tables.move(request, tableId, move);
    return answerWithHand(request, context, update, !update.wasPlayed);
  },
};
