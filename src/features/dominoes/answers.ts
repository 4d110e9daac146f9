// Answers that show a table or a hand. Each takes over from the message that showed it before.

import type { Redraw } from "../../platform/discord/interactions/command.ts";
import { withoutPressedButton } from "../../platform/discord/interactions/pressed.ts";
import type { Request } from "../../platform/discord/interactions/request.ts";
import type { Reply } from "../../platform/views/reply.ts";
import type { DominoesContext } from "./context.ts";
import { isOnlyCopiedTo } from "./messages/table-message.ts";
import type { StoredTable } from "./records/tables.ts";
import { mayTakeDays } from "./rules/table/pace.ts";
import { isPingOwed, toBePinged } from "./rules/table/pings.ts";
import { seatOf, waitsFor } from "./rules/table/table.ts";
import { viewOfTable } from "./rules/table/table-view.ts";
import type { TableUpdate } from "./tables/storage.ts";
import type { HandExtras } from "./views/hand.ts";
import { handView } from "./views/hand.ts";
import { closedView } from "./views/notices.ts";
import { tableCopyView, tableView } from "./views/table-message.ts";

/** In place of the message that was pressed, or in a new one. */
export type Placing = "in place" | "new";

/** Lets the table's other messages be posted with this request's token, where Pips may only answer commands. */
export function lendToken(
  request: Request,
  { liveMessages, tableMessages, jobs }: DominoesContext,
  update: StoredTable,
): void {
  if (update.table.isQuick || request.channelId !== update.display.channelId) return;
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
  if (table.isQuick) {
    const followUp = await answerWithHand(request, context, update, { inPlace: false });
    // This is how its player sees the seal. Nothing keeps it up to date, so it has no buttons.
    return { ...tableView(request.say, ref.tableId, viewOfTable(table)), rows: [], isPrivate: true, followUp };
  }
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
  { inPlace = request.isOnPrivateMessage, ...extras }: HandExtras & { inPlace?: boolean } = {},
): Promise<Reply> {
  const { ref, table } = update;
  const hasNextTable = mayTakeDays(table) && (await nextTable(request, context, ref.tableId)) !== undefined;
  lendToken(request, context, update);
  context.openHands.adoptAnswer(request, update, { isInPlace: inPlace, hasNextTable });
  return {
    ...handView(request.say, ref.tableId, viewOfTable(table, request.user.id), { ...extras, hasNextTable }),
    inPlace,
  };
}

/** A public message of that table, whichever it was, becomes the table as it is now. */
export const redrawTable: Redraw<DominoesContext> = async (request, context, [tableId = ""]) => {
  const [ref, { user, interaction }] = [{ guildId: request.guildId, tableId }, request];
  const record = await context.tables.storage.read(ref);
  if (!record) return closedView(await request.sayAloud());
  const { table, display, revision } = record;
  const isStillPinging = display.ping?.id === interaction.message?.id && display.ping?.turnCount === table.turnCount;
  if (isStillPinging && toBePinged(table).some(({ id }) => id !== user.id)) return undefined;
  context.liveMessages.adoptAnswer(request, context.tableMessages.of(ref, table.rematches), revision, "in place");
  return tableView(await request.sayAloud(display), tableId, viewOfTable(table));
};

/** A result stays as it is, and only loses its Rematch button once that can no longer act. */
export const redrawResult: Redraw<DominoesContext> = async (request, { tables }, [tableId = ""]) => {
  const record = await tables.storage.read({ guildId: request.guildId, tableId });
  return record && !record.table.isClosed ? undefined : withoutPressedButton(request);
};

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
