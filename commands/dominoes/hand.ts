import type { ButtonHandler, Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { whereIs } from "../../src/bot/messages/courier.ts";
import { isLegal } from "../../src/core/dominoes/match/match.ts";
import type { Move } from "../../src/core/dominoes/match/state.ts";
import { play, seatOf, touch } from "../../src/core/dominoes/table.ts";
import { handView } from "../../src/views/dominoes/hand.ts";
import type { Reply } from "../../src/views/reply.ts";

const PLAYED_NOTHING = "That button was out of date, so it played nothing. This is your hand now.";

/** Shows the user's hand, after making `move` if it is theirs to make on this very turn. */
async function showHand(
  request: Request,
  { tables, announcer }: Context,
  tableId: string,
  move?: Move & { turnCount: number },
): Promise<Reply> {
  const { guildId, user, deadline, isOnPrivateMessage } = request;
  let isStale = false;
  const changed = await tables.change({ guildId, tableId }, { deadline, from: whereIs(request) }, (before, moment) => {
    const table = touch(before, user, moment.now);
    if (!move) return table;
    const { match, turnCount } = table;
    isStale = !(match && turnCount === move.turnCount && match.turn === seatOf(table, user.id) && isLegal(match, move));
    return isStale ? table : play(table, move, moment);
  });
  announcer.after(request, changed, { hand: true });
  return {
    ...handView(tableId, changed.table, user.id, isStale ? PLAYED_NOTHING : undefined),
    inPlace: isOnPrivateMessage,
  };
}

export const handButtons: Record<string, ButtonHandler> = {
  hand: (request, services, [tableId = ""]) => showHand(request, services, tableId),
  move: (request, services, [tableId = "", turnCount, tile, end]) =>
    showHand(request, services, tableId, { turnCount: Number(turnCount), tile: Number(tile), end: Number(end) }),
};
