import { answerWithHand } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import type { PlayerAction, TableEvent } from "../../src/features/dominoes/rules/table/act.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";

/** `wanted` is the event that shows that the press was not stale. */
async function press(
  request: Request,
  context: DominoesContext,
  tableId = "",
  playerAction: PlayerAction,
  wanted?: TableEvent,
): Promise<Reply> {
  const update = await context.tables.do(request, tableId, playerAction);
  return answerWithHand(request, context, update, { wasStale: wanted && !update.events.includes(wanted) });
}

export const handButtons: Record<string, ButtonHandler<DominoesContext>> = {
  hand: (request, context, [tableId]) => press(request, context, tableId, { kind: "look" }),
  "next-hand": (request, context, [tableId, hand]) =>
    press(request, context, tableId, { kind: "next-hand", hand: Number(hand) }),
  claim: (request, context, [tableId]) => press(request, context, tableId, { kind: "claim" }, "claimed"),
  move: (request, context, [tableId, turnCount, tile, end]) => {
    const move = { turnCount: Number(turnCount), tile: Number(tile), end: Number(end) };
    return press(request, context, tableId, { kind: "move", move }, "moved");
  },
};
