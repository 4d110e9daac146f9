import { answerWithHand, answerWithTable, lendToken } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { answeredInvitationView } from "../../src/features/dominoes/views/lobby.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";

function seatingButton(kind: "decline" | "fill"): ButtonHandler<DominoesContext> {
  return async (request, context, [tableId = ""]) =>
    answerWithTable(request, context, await context.tables.do(request, tableId, { kind }), "in place");
}

/** For a button that is not on the table itself. It answers in private, with their hand if that has been dealt. */
function invitationButton(kind: "join" | "decline"): ButtonHandler<DominoesContext> {
  return async (request, context, [tableId = ""]) => {
    const update = await context.tables.do(request, tableId, { kind });
    if (update.table.match) return answerWithHand(request, context, update);
    lendToken(request, context, update);
    return answeredInvitationView(
      request.say,
      update.table.isClosed ? "put-off" : kind === "join" ? "joined" : "declined",
    );
  };
}

export const seatingButtons: Record<string, ButtonHandler<DominoesContext>> = {
  async join(request, context, [tableId = "", side]) {
    const joined = await context.tables.do(request, tableId, { kind: "join", side: side ? Number(side) : undefined });
    return answerWithTable(request, context, joined, "in place");
  },
  decline: seatingButton("decline"),
  fill: seatingButton("fill"),
  accept: invitationButton("join"),
  refuse: invitationButton("decline"),
};

export const rematch: ButtonHandler<DominoesContext> = async (request, context, [tableId = ""]) => {
  const { table, display } = (await context.tables.storage.read({ guildId: request.guildId, tableId })) ?? {};
  if (table?.isSlow && display?.channelId === request.channelId) request.requirePosting();
  return answerWithTable(request, context, await context.tables.do(request, tableId, { kind: "rematch" }), "new");
};
