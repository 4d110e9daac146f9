import { randomBytes } from "node:crypto";
import { type Handler, type Subcommand, subcommand } from "../../src/bot/command.ts";
import { isPlaying, newPlayer, startGame } from "../../src/core/player.ts";
import { RuleError } from "../../src/core/problem.ts";
import { readPlayer } from "../../src/store/players.ts";
import { playerSlot, waitSlot } from "../../src/store/records.ts";
import { newGameView, runningGameView } from "../../src/views/game.ts";
import { gameContext, requireOwner } from "./owner.ts";

const run: Handler = (request, services) => {
  const { guildId, user, ticket } = request;
  const slot = playerSlot(guildId, user.id);
  return services.store.update([slot], ticket, async (draft) => {
    const { server, player: saved } = await readPlayer(draft, guildId, user.id);
    const context = gameContext(request, services, server);
    if (isPlaying(saved)) return runningGameView(saved, context);

    // Being forgotten is no way round a daily refill.
    const wait = !saved?.pot && server.settings.refill === "daily" && (await draft.read(waitSlot(guildId, user.id)));
    if (wait && wait.until > context.now) throw new RuleError({ kind: "refill-wait", until: wait.until });

    const before = saved ? { ...saved, name: user.name } : newPlayer(user.name, server);
    const player = startGame(before, server.settings, randomBytes(32).toString("hex"), context.now);
    draft.write(slot, player);
    return newGameView(player, saved?.pot ? "saved" : saved?.potGivenAt ? "refill" : "first", context);
  });
};

export const start: Subcommand = {
  definition: subcommand("start", "Start a game, or show the one that you have running"),
  run,
  buttons: {
    async start(request, services, [ownerId]) {
      if (ownerId) requireOwner(request, ownerId);
      return { ...(await run(request, services)), inPlace: ownerId !== undefined };
    },
  },
};
