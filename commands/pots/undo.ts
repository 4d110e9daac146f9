import type { Command, Services } from "../../src/bot/interactions/command.ts";
import { integerOption } from "../../src/bot/interactions/definition.ts";
import { requireManager } from "../../src/bot/interactions/moderators.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { isPlaying, setPot } from "../../src/core/dice/player.ts";
import { entryToUndo, type Undoable } from "../../src/core/pots/moderation-log.ts";
import { giveBack, undoServerReset } from "../../src/core/pots/server.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { moderate, readLog } from "../../src/services/moderation.ts";
import { readPlayer } from "../../src/services/players.ts";
import { playerRecords } from "../../src/store/records/pots.ts";
import { potChangeView, seasonUndoneView } from "../../src/views/pots/moderation.ts";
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
  const slot = playerRecords.at(guildId, entry.target.id);
  const { change, number, endedGame } = await moderate(
    store,
    { ...actOf(request), slots: [slot] },
    async (draft, log) => {
      entryToUndo(log, entry.number);
      const { player } = await readPlayer(draft, guildId, entry.target.id);
      if (!player) throw new Refusal({ kind: "no-undo", number: entry.number, why: "forgotten" });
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

export const undo: Command = {
  name: "undo",
  description: "command.pots.undo",
  options: [integerOption("entry", "command.pots.undo.entry", { min_value: 1 })],

  // The entry is found first, to know whose record to hold, and is checked again once that is held.
  async run(request, services) {
    const entry = entryToUndo(await readLog(services.store, request.guildId), request.integer("entry"));
    return entry.action === "reset-all"
      ? undoSeason(request, services, entry.number)
      : undoPot(request, services, entry);
  },
};
