import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { confirmButtons } from "../../src/bot/interactions/command.ts";
import { integerOption, subcommand } from "../../src/bot/interactions/definition.ts";
import { requireManager } from "../../src/bot/interactions/moderators.ts";
import type { UndoableEnd } from "../../src/core/pots/undo.ts";
import { answeredView } from "../../src/views/confirm.ts";
import { potChangeView } from "../../src/views/pots/moderation.ts";
import { seasonUndoneView, undoSeasonQuestion } from "../../src/views/pots/seasons.ts";
import { actOf, reasonOption } from "./shared.ts";

export const undo: Subcommand = {
  data: subcommand(
    "undo",
    "command.pots.undo",
    integerOption("entry", "command.pots.undo.entry").setMinValue(1),
    reasonOption,
  ),

  async run(request, { moderation, pots, seasons, confirmations }) {
    const [{ say }, act, wanted] = [request, actOf(request), request.integer("entry")];
    await seasons.ready(act.guildId);
    const entry = await moderation.findUndo(act, wanted);
    if (entry.action !== "reset-all") {
      const undone = await pots.undo(act, entry);
      return potChangeView(await request.sayAloud(), undone);
    }

    requireManager(request);
    if (!wanted)
      return undoSeasonQuestion(say, confirmations.ask(request, { entry, reason: act.reason }), entry.number);
    const number = await seasons.undoEnd(act, entry);
    return seasonUndoneView(await request.sayAloud(), entry, number);
  },

  buttons: confirmButtons<{ entry: UndoableEnd; reason: string }>(
    "undo-all",
    async (request, { seasons }, { entry, reason }) => {
      requireManager(request);
      const { say } = request;
      const number = await seasons.undoEnd(actOf(request, reason), entry);
      return {
        ...answeredView(say("season.undo.done")),
        followUp: seasonUndoneView(await request.sayAloud(), entry, number),
      };
    },
  ),
};
