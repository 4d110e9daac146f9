import { randomBytes } from "node:crypto";
import type { Command, Handler } from "../../src/bot/interactions/command.ts";
import { isPlaying, newPlayer, startGame } from "../../src/core/dice/player.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { readPlayer } from "../../src/services/players.ts";
import { playerRecords, waitRecords } from "../../src/store/records/pots.ts";
import { newGameView, runningGameView } from "../../src/views/dice/game-message.ts";
import { gameContext, requireOwner } from "./owner.ts";

const run: Handler = (request, services) => {
  const { guildId, user, deadline } = request;
  const slot = playerRecords.at(guildId, user.id);
  return services.store.update([slot], deadline, async (draft) => {
    const { server, player: saved } = await readPlayer(draft, guildId, user.id);
    const context = gameContext(request, services, server);
    if (isPlaying(saved)) return runningGameView(saved, context);

    // Being forgotten is no way round a daily refill.
    const wait =
      !saved?.pot && server.settings.refill === "daily" && (await draft.read(waitRecords.at(guildId, user.id)));
    if (wait && wait.until > context.now) throw new Refusal({ kind: "refill-wait", until: wait.until });

    const before = saved ? { ...saved, name: user.name } : newPlayer(user.name, server);
    const player = startGame(before, server.settings, randomBytes(32).toString("hex"), context.now);
    draft.write(slot, player);
    return newGameView(player, saved?.pot ? "saved" : saved?.potGivenAt ? "refill" : "first", context);
  });
};

export const start: Command = {
  name: "start",
  description: "command.dice.start",
  run,
  buttons: {
    async start(request, services, [ownerId]) {
      if (ownerId) requireOwner(request, ownerId);
      return { ...(await run(request, services)), inPlace: ownerId !== undefined };
    },
  },
};
