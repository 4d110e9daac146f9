import { randomBytes } from "node:crypto";
import { type Handler, type Subcommand, subcommand } from "../../src/bot/command.ts";
import { isPlaying, newPlayer, startGame } from "../../src/core/player.ts";
import { NEW_SERVER } from "../../src/core/server.ts";
import { playerSlot } from "../../src/store/records.ts";
import { newGameView, runningGameView } from "../../src/views/game.ts";

const run: Handler = ({ guildId, user, ticket }, { store }) => {
  const slot = playerSlot(guildId, user.id);
  return store.update([slot], ticket, async (draft) => {
    const saved = await draft.read(slot);
    if (isPlaying(saved)) return runningGameView(saved);

    const before = saved ? { ...saved, name: user.name } : newPlayer(user.name, NEW_SERVER);
    const player = startGame(before, NEW_SERVER.settings, randomBytes(32).toString("hex"), Date.now());
    draft.write(slot, player);
    return newGameView(player, saved ? (before.pot === 0 ? "refill" : "saved") : "first");
  });
};

export const start: Subcommand = {
  definition: subcommand("start", "Start a game, or show the one that you have running"),
  run,
  buttons: { start: run },
};
