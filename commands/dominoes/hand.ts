import type { PlayerAction, TableEvent } from "../../src/features/dominoes/rules/table/act.ts";
import { waitsFor } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import type { StoredTable, TableUpdate } from "../../src/features/dominoes/tables/storage.ts";
import { handView } from "../../src/features/dominoes/views/hand.ts";
import type { ButtonHandler, Context } from "../../src/platform/discord/interactions/command.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { deliverAfterAnswer } from "./delivery.ts";

export async function answerWithHand(
  request: Request,
  context: Context,
  update: TableUpdate,
  { wasStale = false, inPlace = request.isOnPrivateMessage } = {},
): Promise<Reply> {
  const { ref, table } = update;
  const hasNextTable = await isAwaitedElsewhere(request, context, update);
  deliverAfterAnswer(request, context, update, { hasHand: true, isHandInPlace: inPlace, hasNextTable });
  return {
    ...handView(request.say, ref.tableId, viewOfTable(table, request.user.id), { wasStale, hasNextTable }),
    inPlace,
  };
}

export async function isAwaitedElsewhere(
  request: Request,
  context: Context,
  { ref, table }: StoredTable,
): Promise<boolean> {
  return table.isSlow === true && (await nextTable(request, context, ref.tableId)) !== undefined;
}

/** The other table that most needs their move. */
export async function nextTable(
  request: Request,
  { tables }: Context,
  tableId: string,
): Promise<StoredTable | undefined> {
  return (await tables.of(request)).find(
    ({ ref, table }) => ref.tableId !== tableId && waitsFor(table, request.user.id),
  );
}

/** `wanted` is the event that shows that the press was not stale. */
async function press(
  request: Request,
  context: Context,
  tableId = "",
  playerAction: PlayerAction,
  wanted?: TableEvent,
): Promise<Reply> {
  const update = await context.tables.do(request, tableId, playerAction);
  return answerWithHand(request, context, update, { wasStale: wanted && !update.events.includes(wanted) });
}

export const handButtons: Record<string, ButtonHandler> = {
  hand: (request, context, [tableId]) => press(request, context, tableId, { kind: "look" }),
  "next-hand": (request, context, [tableId, hand]) =>
    press(request, context, tableId, { kind: "next-hand", hand: Number(hand) }),
  claim: (request, context, [tableId]) => press(request, context, tableId, { kind: "claim" }, "ended"),
  move: (request, context, [tableId, turnCount, tile, end]) => {
    const move = { turnCount: Number(turnCount), tile: Number(tile), end: Number(end) };
    return press(request, context, tableId, { kind: "move", move }, "moved");
  },
};
