import { answerWithHand } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { mayTakeDays } from "../../src/features/dominoes/rules/table/pace.ts";
import { quickSetup } from "../../src/features/dominoes/rules/table/quick.ts";
import { isInPlay } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { quickMatchButton } from "../../src/features/dominoes/views/buttons.ts";
import { tableView } from "../../src/features/dominoes/views/table-message.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";
import { row } from "../../src/platform/views/reply.ts";
export const quickButtons: Record<string, ButtonHandler<DominoesContext>> = {
  // The hand is always a new message, as the one that was pressed may belong to another table.
  async "quick-match"(request, context) {
    const { tables, careers } = context;
    const playing = (await tables.of(request)).find(({ table }) => isInPlay(table) && !mayTakeDays(table));
    const update = playing
      ? await tables.do(request, playing.ref.tableId, { kind: "look" })
      : await tables.open(request, request.venue, quickSetup(await careers.of(request.guildId, request.user.id)));
    const hasLeftLobby = update.vacated?.table.match === null;
    const note = playing
      ? request.say("hand.already-playing")
      : hasLeftLobby
        ? request.say("hand.lobby-closed")
        : undefined;
    return answerWithHand(request, context, update, { inPlace: false, note });
  },

  async "share-match"(request, { history, manners }, [matchId = ""]) {
    const [{ table }, say] = [await history.playedBy(request, matchId), await request.sayAloud()];
    manners.share(request);
    return { ...tableView(say, "", viewOfTable(table)), rows: [row(quickMatchButton(say("button.play-computer")))] };
  },
};
