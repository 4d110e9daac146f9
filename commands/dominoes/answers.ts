// Answers that show a table or a hand. Each takes over from the message that showed it before.

import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { isOnlyCopiedTo } from "../../src/features/dominoes/messages/table-message.ts";
import type { StoredTable } from "../../src/features/dominoes/records/tables.ts";
import { isPingOwed } from "../../src/features/dominoes/rules/table/pings.ts";
import { seatOf, waitsFor } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import type { TableUpdate } from "../../src/features/dominoes/tables/storage.ts";
import { handView } from "../../src/features/dominoes/views/hand.ts";
import { tableCopyView, tableView } from "../../src/features/dominoes/views/table-message.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";

/** In place of the message that was pressed, or in a new one. */
export type Placing = "in place" | "new";

/** Lets the table's other messages be posted with this request's token, where Pips may only answer commands. */
export function lendToken(
  request: Request,
  { liveMessages, tableMessages, jobs }: DominoesContext,
  update: StoredTable,
): void {
  if (request.channelId !== update.display.channelId) return;
  request.afterwards(async (sent) => {
    if (!sent) return;
    const message = tableMessages.of(update.ref, update.table.rematches);
    liveMessages.noteToken(message, request.token);
    // What was refused is tried at once, as its next try might come after the token has expired.
    if (update.display.revision !== update.revision) jobs.wake(message.key, "message");
    if (isPingOwed(update.table, update.display)) jobs.wake(message.key, "ping");
  });
}

/** The table for all to see and, once it is dealt, the user's hand after it. */
export async function answerWithTable(
  request: Request,
  context: DominoesContext,
  update: TableUpdate,
  placing: Placing,
): Promise<Reply> {
  const [{ liveMessages, tableMessages }, { ref, table, display, revision }] = [context, update];
  const [isCopy, message] = [isOnlyCopiedTo(request.channelId, update), tableMessages.of(ref, table.rematches)];
  if (!isCopy) liveMessages.adoptAnswer(request, message, revision, placing);
  else if (placing === "new") liveMessages.adoptIfOutOfReach(request, message);
  const [say, view] = [await request.sayAloud(display), viewOfTable(table)];
  const hasHand = table.match !== null && seatOf(table, request.user.id) !== null;
  return {
    ...(isCopy ? tableCopyView(say, ref.tableId, view, display.channelId) : tableView(say, ref.tableId, view)),
    inPlace: placing === "in place",
    followUp: hasHand ? await answerWithHand(request, context, update, { inPlace: false }) : undefined,
  };
}

export async function answerWithHand(
  request: Request,
  context: DominoesContext,
  update: TableUpdate,
  { wasStale = false, inPlace = request.isOnPrivateMessage } = {},
): Promise<Reply> {
  const { ref, table } = update;
  const hasNextTable = table.isSlow === true && (await nextTable(request, context, ref.tableId)) !== undefined;
  lendToken(request, context, update);
  context.openHands.adoptAnswer(request, update, { isInPlace: inPlace, hasNextTable });
  return {
    ...handView(request.say, ref.tableId, viewOfTable(table, request.user.id), { wasStale, hasNextTable }),
    inPlace,
  };
}

/** The other table that most needs their move. */
export async function nextTable(
  request: Request,
  { tables }: DominoesContext,
  tableId: string,
): Promise<StoredTable | undefined> {
  return (await tables.of(request)).find(
    ({ ref, table }) => ref.tableId !== tableId && waitsFor(table, request.user.id),
  );
}
