import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { Deed, TableEvent } from "../../src/core/dominoes/act.ts";
import { viewOfTable } from "../../src/core/dominoes/table-view.ts";
import type { TableUpdate } from "../../src/services/tables/storage.ts";
import { handView } from "../../src/views/dominoes/hand.ts";
import { doubleTapView } from "../../src/views/dominoes/notices.ts";
import type { Reply } from "../../src/views/reply.ts";
import { deliverAfterAnswer } from "./delivery.ts";

export function answerWithHand(request: Request, context: Context, update: TableUpdate, wasStale = false): Reply {
  deliverAfterAnswer(request, context, update, { hasHand: true, isHandInPlace: request.isOnPrivateMessage });
  return {
    ...handView(request.say, update.ref.tableId, viewOfTable(update.table, request.user.id), wasStale),
    inPlace: request.isOnPrivateMessage,
  };
}

/** For a button that a press on the hand can put under the thumb. A second tap only shows the hand again. */
export function unlessDoubleTap(handler: ButtonHandler): ButtonHandler {
  return async (request, context, args) => {
    if (!request.isOnPrivateMessage || !context.taps.isTooSoon(request)) return handler(request, context, args);
    const update = await context.tables.do(request, args[0] ?? "", { kind: "look" });
    return doubleTapView(request.say, answerWithHand(request, context, update));
  };
}

/** `wanted` is the event that shows that the press was not stale. */
async function press(
  request: Request,
  context: Context,
  tableId = "",
  deed: Deed,
  wanted?: TableEvent,
): Promise<Reply> {
  const update = await context.tables.do(request, tableId, deed);
  // Whatever came of it, there are new buttons under the thumb.
  if (request.isOnPrivateMessage) context.taps.note(request);
  return answerWithHand(request, context, update, wanted && !update.events.includes(wanted));
}

export const handButtons: Record<string, ButtonHandler> = {
  hand: (request, context, [tableId]) => press(request, context, tableId, { kind: "look" }),
  "next-hand": unlessDoubleTap((request, context, [tableId, hand]) =>
    press(request, context, tableId, { kind: "next-hand", hand: Number(hand) }),
  ),
  claim: unlessDoubleTap((request, context, [tableId]) => press(request, context, tableId, { kind: "claim" }, "ended")),
  move: unlessDoubleTap((request, context, [tableId, turnCount, tile, end]) => {
    const move = { turnCount: Number(turnCount), tile: Number(tile), end: Number(end) };
    return press(request, context, tableId, { kind: "move", move }, "moved");
  }),
};
