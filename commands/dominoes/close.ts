import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import { confirmButtons } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { Consequences } from "../../src/core/dominoes/consequences.ts";
import { consequencesOf } from "../../src/core/dominoes/consequences.ts";
import { isAloneAt } from "../../src/core/dominoes/table.ts";
import { viewOfTable } from "../../src/core/dominoes/table-view.ts";
import { answeredView } from "../../src/views/confirm.ts";
import { closeQuestion } from "../../src/views/dominoes/questions.ts";

import { tableView } from "../../src/views/dominoes/table-message.ts";
import { deliverAfterAnswer } from "./delivery.ts";

/** Which match of which table a button is for. */
export interface Meant {
  tableId: string;
  rematches: number;
  /** What they were told that it would do. */
  expected?: Consequences | null;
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
    const expected = consequencesOf(before, after, request.user.id);
    if (expected)
      return closeQuestion(
        request.say,
        context.confirmations.ask(request, { ...meant, expected }),
        viewOfTable(before),
        expected,
      );
    const closed = await context.tables.do(request, tableId, { ...deed, expected });
    deliverAfterAnswer(request, context, closed, { table: "redrawn" });
    return { ...tableView(await request.sayAloud(closed.display), tableId, viewOfTable(closed.table)), inPlace: true };
  },

  ...confirmButtons<Meant>("close-match", async (request, context, meant) => {
    const { deed } = await checkClosing(request, context, meant);
    deliverAfterAnswer(
      request,
      context,
      await context.tables.do(request, meant.tableId, { ...deed, expected: meant.expected }),
    );
    return answeredView(request.say("table.close.done"));
  }),
};
