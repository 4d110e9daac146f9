import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import { confirmButtons } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { answeredView } from "../../src/views/confirm.ts";
import { closeQuestion } from "../../src/views/dominoes/close-question.ts";
import { closedView } from "../../src/views/dominoes/notices.ts";
import { closedResultView } from "../../src/views/dominoes/table-message.ts";
import { deliverAfterAnswer } from "./delivery.ts";

/** Which match of which table a button is for. */
interface Meant {
  tableId: string;
  rematches: number;
}

/** Refuses someone who may not close it. */
async function checkClosing(request: Request, { tables, moderators }: Context, { tableId, rematches }: Meant) {
  const closing = await tables.previewClosing(request, tableId, rematches);
  if (closing.asModerator) await moderators.require(request, { kind: "not-a-moderator-at-table" });
  return closing;
}

export const closeButtons: Record<string, ButtonHandler> = {
  async "close-table"(request, context, [tableId = "", rematches]) {
    const meant = { tableId, rematches: Number(rematches) };
    const { asModerator, isInPlay, isLoss } = await checkClosing(request, context, meant);
    if (isInPlay) return closeQuestion(request.say, context.confirmations.ask(request, meant), isLoss);
    const closed = await context.tables.close(request, tableId, { ...meant, asModerator, sparesPlay: true });
    deliverAfterAnswer(request, context, closed, { table: "redrawn" });
    const [say, { user }] = [await request.sayAloud(closed.display), request];
    const reply = closed.result
      ? closedResultView(say, tableId, closed.table, user)
      : closedView(say, user, closed.table);
    return { ...reply, inPlace: true };
  },

  ...confirmButtons<Meant>("close-match", async (request, context, meant) => {
    const { asModerator } = await checkClosing(request, context, meant);
    deliverAfterAnswer(request, context, await context.tables.close(request, meant.tableId, { ...meant, asModerator }));
    return answeredView(request.say("table.close.done"));
  }),
};
