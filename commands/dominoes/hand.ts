import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { TableUpdate } from "../../src/services/tables/storage.ts";
import { handView } from "../../src/views/dominoes/hand.ts";
import { doubleTapView } from "../../src/views/dominoes/notices.ts";
import type { Reply } from "../../src/views/reply.ts";
import { deliverAfterAnswer } from "./delivery.ts";

function answerWithHand(request: Request, context: Context, update: TableUpdate, wasStale = false): Reply {
  deliverAfterAnswer(request, context, update, { hasHand: true, isHandInPlace: request.isOnPrivateMessage });
  return {
    ...handView(request.say, update.ref.tableId, update.table, request.user.id, wasStale),
    inPlace: request.isOnPrivateMessage,
  };
}

/** For a button that a press on the hand can put under the thumb. A second tap only shows the hand again. */
export function unlessDoubleTap(press: ButtonHandler): ButtonHandler {
  return async (request, context, args) => {
    if (!request.isOnPrivateMessage || !context.taps.isTooSoon(request)) return press(request, context, args);
    const update = await context.tables.look(request, args[0] ?? "");
    return doubleTapView(request.say, answerWithHand(request, context, update));
  };
}

export const handButtons: Record<string, ButtonHandler> = {
  async hand(request, context, [tableId = ""]) {
    const update = await context.tables.look(request, tableId);
    // Refresh can turn into a move.
    if (request.isOnPrivateMessage) context.taps.note(request);
    return answerWithHand(request, context, update);
  },

  move: unlessDoubleTap(async (request, context, [tableId = "", turnCount, tile, end]) => {
    const move = { turnCount: Number(turnCount), tile: Number(tile), end: Number(end) };
    const update = await context.tables.move(request, tableId, move);
    // Even a stale press puts new moves under the thumb.
    context.taps.note(request);
    return answerWithHand(request, context, update, !update.wasPlayed);
  }),
};
