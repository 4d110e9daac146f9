import { isOnlyCopiedTo } from "../../src/features/dominoes/messages/shown.ts";
import { seatOf } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import type { TableUpdate } from "../../src/features/dominoes/tables/storage.ts";
import { handView } from "../../src/features/dominoes/views/hand.ts";
import { answeredInvitationView } from "../../src/features/dominoes/views/lobby.ts";
import { tableCopyView, tableView } from "../../src/features/dominoes/views/table-message.ts";
import type { ButtonHandler, Context } from "../../src/platform/discord/interactions/command.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { deliverAfterAnswer } from "./delivery.ts";
import { answerWithHand, isAwaitedElsewhere } from "./hand.ts";

type Placing = "redrawn" | "moved";

/** The table for all to see and, once it is dealt, the user's hand after it. */
export async function answerWithTable(
  request: Request,
  context: Context,
  update: TableUpdate,
  placing: Placing,
): Promise<Reply> {
  const { user, channelId } = request;
  const { ref, table, display } = update;
  const say = await request.sayAloud(display);
  const isCopy = isOnlyCopiedTo(channelId, update);
  const hasHand = table.match !== null && seatOf(table, user.id) !== null;
  const view = viewOfTable(table);
  const hasNextTable = await isAwaitedElsewhere(request, context, update);
  deliverAfterAnswer(request, context, update, { table: isCopy ? "copied" : placing, hasHand, hasNextTable });
  return {
    ...(isCopy ? tableCopyView(say, ref.tableId, view, display.channelId) : tableView(say, ref.tableId, view)),
    inPlace: placing === "redrawn",
    followUp: hasHand ? handView(request.say, ref.tableId, viewOfTable(table, user.id), { hasNextTable }) : undefined,
  };
}

function seatingButton(kind: "decline" | "fill"): ButtonHandler {
  return async (request, context, [tableId = ""]) =>
    answerWithTable(request, context, await context.tables.do(request, tableId, { kind }), "redrawn");
}

/** For a button that is not on the table itself. It answers in private, with their hand if that has been dealt. */
function invitationButton(kind: "join" | "decline"): ButtonHandler {
  return async (request, context, [tableId = ""]) => {
    const update = await context.tables.do(request, tableId, { kind });
    if (update.table.match) return answerWithHand(request, context, update);
    deliverAfterAnswer(request, context, update);
    return answeredInvitationView(request.say, kind === "join" ? "joined" : "declined");
  };
}

export const seatingButtons: Record<string, ButtonHandler> = {
  async join(request, context, [tableId = "", side]) {
    const joined = await context.tables.do(request, tableId, { kind: "join", side: side ? Number(side) : undefined });
    return answerWithTable(request, context, joined, "redrawn");
  },
  decline: seatingButton("decline"),
  fill: seatingButton("fill"),
  rematch: async (request, context, [tableId = ""]) => {
    const { table, display } = (await context.tables.storage.read({ guildId: request.guildId, tableId })) ?? {};
    if (table?.isSlow && display?.channelId === request.channelId) request.requirePosting();
    return answerWithTable(request, context, await context.tables.do(request, tableId, { kind: "rematch" }), "moved");
  },
  accept: invitationButton("join"),
  refuse: invitationButton("decline"),
};
