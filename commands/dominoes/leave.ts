import { lendToken, redrawTable } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { consequencesOf } from "../../src/features/dominoes/rules/table/consequences.ts";
import { mayTakeDays } from "../../src/features/dominoes/rules/table/pace.ts";
import {
  isFinished,
  requireSeat,
  seatOf,
  tableError,
  tournamentOf,
} from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { whichToLeaveView } from "../../src/features/dominoes/views/list.ts";
import { leftView } from "../../src/features/dominoes/views/notices.ts";
import { leaveQuestion } from "../../src/features/dominoes/views/questions.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { confirmButtons, redrawing } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { answeredView } from "../../src/platform/views/confirm.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { closeButtons, type Meant } from "./close.ts";
import { listed, suggestTables, tableOption, tablesMeant } from "./own-tables.ts";

export const leave: Subcommand<DominoesContext> = {
  data: subcommand("leave", "command.domino-table.leave", tableOption),

  async run(request, context) {
    const seated = (await tablesMeant(request, context)).filter(({ table }) => seatOf(table, request.user.id) !== null);
    const meant = seated.filter(({ table }) => !mayTakeDays(table) || !isFinished(table));
    if (meant.length > 1) return whichToLeaveView(request.say, request.user.id, listed(request, meant));
    const only = meant[0] ?? seated[0];
    if (!only) throw tableError("no-table");
    return leaveTable(request, context, only.ref.tableId);
  },

  suggest: suggestTables,

  buttons: {
    ...closeButtons,
    ...redrawing(redrawTable, {
      "leave-table": (request, context, [tableId = "", rematches]) => leaveTable(request, context, tableId, rematches),
    }),
    ...confirmButtons<DominoesContext, Meant>("leave-match", async (request, context, meant) => ({
      ...answeredView(request.say("table.leave.done")),
      followUp: await getUp(request, context, meant),
    })),
  },
};

/** A table's own Leave button names its match with `rematches`, and works only until that is over. */
async function leaveTable(
  request: Request,
  context: DominoesContext,
  tableId: string,
  rematches?: string,
): Promise<Reply> {
  const { before, after } = await context.tables.preview(request, tableId, { kind: "leave" });
  if (rematches && (Number(rematches) !== before.rematches || isFinished(before))) throw tableError("earlier-match");
  const { say, user } = request;
  const expected = consequencesOf(before, after, user.id);
  const meant = { tableId, rematches: before.rematches, expected };
  const isCostly =
    tournamentOf(before) !== undefined ||
    expected?.ending === "called-off" ||
    expected?.losers.includes(requireSeat(before, user.id));
  if (!expected || !isCostly) return getUp(request, context, meant);
  return leaveQuestion(say, context.confirmations.ask(request, meant), user.id, viewOfTable(before, user.id), expected);
}

async function getUp(request: Request, context: DominoesContext, { tableId, ...terms }: Meant): Promise<Reply> {
  const left = await context.tables.do(request, tableId, { kind: "leave", ...terms });
  lendToken(request, context, left);
  const isPrivate = left.table.isQuick;
  return {
    ...leftView(isPrivate ? request.say : await request.sayAloud(), request.user, viewOfTable(left.table)),
    isPrivate,
  };
}
