import { type Services, type Subcommand, subcommand } from "../../src/bot/command.ts";
import { requireManager } from "../../src/bot/moderators.ts";
import type { Request } from "../../src/bot/request.ts";
import { entryToUndo, type Undoable } from "../../src/core/log.ts";
import { isPlaying, setPot } from "../../src/core/player.ts";
import { RuleError } from "../../src/core/problem.ts";
import { giveBack, undoServerReset } from "../../src/core/server.ts";
import { moderate, readLog } from "../../src/store/moderation.ts";
import { readPlayer } from "../../src/store/players.ts";
import { playerSlot } from "../../src/store/records.ts";
import { potChangeView, seasonUndoneView } from "../../src/views/moderation.ts";
import type { Reply } from "../../src/views/reply.ts";
import { actOf } from "./shared.ts";

async function undoSeason(request: Request, { store }: Services, of: number): Promise<Reply> {
  requireManager(request);
  const { number } = await moderate(store, actOf(request), async (_, log) => {
    entryToUndo(log, of);
    return { change: { action: "undo-all", of }, server: undoServerReset(log.server) };
  });
  return seasonUndoneView(of, number);
}

async function undoPot(
  request: Request,
  { store }: Services,
  entry: Undoable & { action: "reset" | "set" },
): Promise<Reply> {
  const { guildId } = request;
  const slot = playerSlot(guildId, entry.target.id);
  const { change, number, endedGame } = await moderate(
    store,
    { ...actOf(request), slots: [slot] },
    async (draft, log) => {
      entryToUndo(log, entry.number);
      const { player } = await readPlayer(draft, guildId, entry.target.id);
      if (!player) throw new RuleError({ kind: "no-undo", number: entry.number, why: "forgotten" });
      const to = giveBack(player.pot, entry);
      draft.write(slot, setPot(player, to));
      const target = { id: entry.target.id, name: player.name };
      return {
        change: { action: "undo", of: entry.number, target, from: player.pot, to } as const,
        endedGame: isPlaying(player),
      };
    },
  );
  return potChangeView({ ...change, title: `Pot ${entry.action} (#${entry.number}) undone`, number, endedGame });
}

export const undo: Subcommand = {
  definition: subcommand("undo", "Take back a reset, a set or a reset-all").addIntegerOption((option) =>
    option
      .setName("entry")
      .setDescription("Its number in the log (the latest not yet undone if left out)")
      .setMinValue(1),
  ),

  // The entry is found first, to know whose record to hold, and is checked again once that is held.
  async run(request, services) {
    const entry = entryToUndo(await readLog(services.store, request.guildId), request.integer("entry"));
    return entry.action === "reset-all"
      ? undoSeason(request, services, entry.number)
      : undoPot(request, services, entry);
  },
};
