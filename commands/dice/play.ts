import type { Services } from "../../src/bot/command.ts";
import type { Request } from "../../src/bot/request.ts";
import { isPlaying, placeBet } from "../../src/core/player.ts";
import { readPlayer } from "../../src/store/players.ts";
import { playerSlot } from "../../src/store/records.ts";
import { endedGameView, rollView, staleView } from "../../src/views/game.ts";
import { turnOf } from "../../src/views/game-buttons.ts";
import type { Reply } from "../../src/views/reply.ts";
import { gameContext } from "./owner.ts";

export interface Bet {
  amount: string;
  lucky?: string;
  /** A button's bet is for this turn only. */
  turn?: string;
}

/** One bet, whether typed or tapped. An amount of 0 quits. */
export function play(request: Request, services: Services, { amount, lucky, turn }: Bet): Promise<Reply> {
  const { guildId, user, ticket } = request;
  const slot = playerSlot(guildId, user.id);
  return services.store.update([slot], ticket, async (draft) => {
    const { server, player: saved } = await readPlayer(draft, guildId, user.id);
    const context = gameContext(request, services, server);
    if (turn !== undefined && !(isPlaying(saved) && turnOf(saved.game) === turn)) return staleView(saved, context);

    const { player, roll } = placeBet(saved && { ...saved, name: user.name }, server.settings, amount, lucky);
    draft.write(slot, player);
    return roll ? rollView(player, roll, context) : endedGameView(player, context);
  });
}
