import type { Services } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { isPlaying, placeBet } from "../../src/core/dice/player.ts";
import { readPlayer } from "../../src/services/players.ts";
import { playerRecords } from "../../src/store/records/pots.ts";
import { turnOf } from "../../src/views/dice/game-buttons.ts";
import { endedGameView, rollView, staleView } from "../../src/views/dice/game-message.ts";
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
  const { guildId, user, deadline } = request;
  const slot = playerRecords.at(guildId, user.id);
  return services.store.update([slot], deadline, async (draft) => {
    const { server, player: saved } = await readPlayer(draft, guildId, user.id);
    const context = gameContext(request, services, server);
    if (turn !== undefined && !(isPlaying(saved) && turnOf(saved.game) === turn)) return staleView(saved, context);

    const { player, roll } = placeBet(saved && { ...saved, name: user.name }, server.settings, amount, lucky);
    draft.write(slot, player);
    return roll ? rollView(player, roll, context) : endedGameView(player, context);
  });
}
