import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import { confirmButtons } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { isLossFor } from "../../src/core/dominoes/records/placing.ts";
import { isAloneAt, isInPlay } from "../../src/core/dominoes/table.ts";
import { viewOfTable } from "../../src/core/dominoes/table-view.ts";
import { answeredView } from "../../src/views/confirm.ts";
import { closeQuestion } from "../../src/views/dominoes/close-question.ts";
import { tableView } from "../../src/views/dominoes/table-message.ts";
import { deliverAfterAnswer } from "./delivery.ts";

/** Which match of which table a button is for. */
export interface Meant {
  tableId: string;
  rematches: number;
  /** They were not told that it would be a loss. */
  sparesLoss?: boolean;
}

/** Refuses someone who may not close it. */
async function checkClosing(request: Request, { tables, moderators }: Context, { tableId, rematches }: Meant) {
  const { before, after } = await tables.preview(request, tableId, { kind: "close", rematches, asModerator: true });
  const asModerator = !isAloneAt(before, request.user.id);
  if (asModerator) await moderators.require(request, { kind: "not-a-moderator-at-table" });
  return { before, after, deed: { kind: "close", rematches, asModerator } as const };
}

export const closeButtons: Record<string, ButtonHandler> = {
  async "close-table"(request, context, [tableId = "", rematches]) {
    const meant = { tableId, rematches: Number(rematches) };
    const { before, after, deed } = await checkClosing(request, context, meant);
    if (isInPlay(before)) {
      const isLoss = isLossFor(after, request.user.id);
      return closeQuestion(request.say, context.confirmations.ask(request, { ...meant, sparesLoss: !isLoss }), isLoss);
    }
    const closed = await context.tables.do(request, tableId, { ...deed, sparesPlay: true });
    deliverAfterAnswer(request, context, closed, { table: "redrawn" });
    return { ...tableView(await request.sayAloud(closed.display), tableId, viewOfTable(closed.table)), inPlace: true };
  },

  ...confirmButtons<Meant>("close-match", async (request, context, meant) => {
    const { deed } = await checkClosing(request, context, meant);
    deliverAfterAnswer(
      request,
      context,
      await context.tables.do(request, meant.tableId, { ...deed, sparesLoss: meant.sparesLoss }),
    );
    return answeredView(request.say("table.close.done"));
  }),
};
