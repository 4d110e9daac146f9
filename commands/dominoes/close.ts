import { lendToken } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import type { Consequences } from "../../src/features/dominoes/rules/table/consequences.ts";
import { consequencesOf } from "../../src/features/dominoes/rules/table/consequences.ts";
import { isAloneAt } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { closeQuestion } from "../../src/features/dominoes/views/questions.ts";
import { tableView } from "../../src/features/dominoes/views/table-message.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";
import { confirmButtons } from "../../src/platform/discord/interactions/command.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { answeredView } from "../../src/platform/views/confirm.ts";

/** Which match of which table a button is for. */
export interface Meant {
  tableId: string;
  rematches: number;
  /** What they were told that it would do. */
  expected?: Consequences | null;
}

/** Refuses someone who may not close it. */
async function checkClosing(request: Request, { tables, moderators }: DominoesContext, { tableId, rematches }: Meant) {
  const { before, after } = await tables.preview(request, tableId, { kind: "close", rematches, asModerator: true });
  const asModerator = !isAloneAt(before, request.user.id);
  if (asModerator) await moderators.require(request, { kind: "not-a-moderator-at-table" });
  return { before, after, playerAction: { kind: "close", rematches, asModerator } as const };
}

export const closeButtons: Record<string, ButtonHandler<DominoesContext>> = {
  async "close-table"(request, context, [tableId = "", rematches]) {
    const meant = { tableId, rematches: Number(rematches) };
    const { before, after, playerAction } = await checkClosing(request, context, meant);
    const expected = consequencesOf(before, after, request.user.id);
    if (expected)
      return closeQuestion(
        request.say,
        context.confirmations.ask(request, { ...meant, expected }),
        viewOfTable(before),
        expected,
      );
    const closed = await context.tables.do(request, tableId, { ...playerAction, expected });
    context.liveMessages.adoptAnswer(
      request,
      context.tableMessages.of(closed.ref, meant.rematches),
      closed.revision,
      "in place",
    );
    return { ...tableView(await request.sayAloud(closed.display), tableId, viewOfTable(closed.table)), inPlace: true };
  },

  ...confirmButtons<DominoesContext, Meant>("close-match", async (request, context, meant) => {
    const { playerAction } = await checkClosing(request, context, meant);
    lendToken(
      request,
      context,
      await context.tables.do(request, meant.tableId, { ...playerAction, expected: meant.expected }),
    );
    return answeredView(request.say("table.close.done"));
  }),
};
