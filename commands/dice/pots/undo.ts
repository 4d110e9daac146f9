import type { DiceContext } from "../../../src/features/dice/context.ts";
import type { UndoableEnd, UndoablePotChange } from "../../../src/features/dice/rules/pots/undo.ts";
import { entryToUndo } from "../../../src/features/dice/rules/pots/undo.ts";
import { potChangeView } from "../../../src/features/dice/views/pots/moderation.ts";
import { undoPotQuestion } from "../../../src/features/dice/views/pots/moderation-log.ts";
import { seasonUndoneView, undoSeasonQuestion } from "../../../src/features/dice/views/pots/seasons.ts";
import { actOf, reasonOption, requireManager } from "../../../src/features/servers/index.ts";
import type { Subcommand } from "../../../src/platform/discord/interactions/command.ts";
import { confirmButtons } from "../../../src/platform/discord/interactions/command.ts";
import { integerOption, subcommand } from "../../../src/platform/discord/interactions/definition.ts";
import { answeredView } from "../../../src/platform/views/confirm.ts";

interface Asked<Entry> {
  entry: Entry;
  reason: string;
}

export const undo: Subcommand<DiceContext> = {
  data: subcommand(
    "undo",
    "command.pots.undo",
    integerOption("entry", "command.pots.undo.entry").setMinValue(1),
    reasonOption,
  ),

  async run(request, { moderation, pots, seasons, confirmations }) {
    const [{ say }, act, wanted] = [request, actOf(request), request.integer("entry")];
    await seasons.ready(act.guildId);
    const log = await moderation.logToChange(act);
    const entry = entryToUndo(log, wanted);
    const ask = (): string => confirmations.ask(request, { entry, reason: act.reason });
    if (entry.action !== "reset-all") {
      // They may have meant the newer entry.
      if (!wanted && entry.number !== log.entries.at(-1)?.number) return undoPotQuestion(say, ask(), entry);
      const undone = await pots.undo(act, entry);
      return potChangeView(await request.sayAloud(), undone);
    }

    requireManager(request);
    if (!wanted) return undoSeasonQuestion(say, ask(), entry.number);
    const undone = await seasons.undoEnd(act, entry);
    return seasonUndoneView(await request.sayAloud(), undone);
  },

  buttons: {
    ...confirmButtons<DiceContext, Asked<UndoablePotChange>>("undo", async (request, { pots }, { entry, reason }) => {
      const undone = await pots.undo(actOf(request, reason), entry);
      return {
        ...answeredView(request.say("pot.undo.done")),
        followUp: potChangeView(await request.sayAloud(), undone),
      };
    }),
    ...confirmButtons<DiceContext, Asked<UndoableEnd>>("undo-all", async (request, { seasons }, { entry, reason }) => {
      requireManager(request);
      const undone = await seasons.undoEnd(actOf(request, reason), entry);
      return {
        ...answeredView(request.say("season.undo.done")),
        followUp: seasonUndoneView(await request.sayAloud(), undone),
      };
    }),
  },
};
