import type { Services } from "../../src/bot/command.ts";
import { Refusal, type Request } from "../../src/bot/request.ts";
import { isPlaying, newPlayer, setPot } from "../../src/core/player.ts";
import { NEW_SERVER } from "../../src/core/server.ts";
import { ifDamaged } from "../../src/store/errors.ts";
import { playerSlot } from "../../src/store/records.ts";
import { potChangeView } from "../../src/views/moderation.ts";
import type { Reply } from "../../src/views/reply.ts";

/** Sets the `player` option's pot, or with no amount resets it. Either mends a damaged record. */
export async function changePot(request: Request, { store, log }: Services, amount?: number): Promise<Reply> {
  const { guildId, user, ticket } = request;
  const target = request.person("player");
  if (!target || target.isBot) throw new Refusal("Bots have no pot. Pick a member of this server.");

  const slot = playerSlot(guildId, target.id);
  const change = await store.update([slot], ticket, async (draft) => {
    const saved = await draft.read(slot).catch(ifDamaged(null));
    const before = saved ? { ...saved, name: target.name } : newPlayer(target.name, NEW_SERVER);
    const to = amount ?? NEW_SERVER.settings.startingPot;
    draft.write(slot, setPot(before, to));
    return {
      from: saved === null ? ("damaged" as const) : (saved?.pot ?? ("none" as const)),
      to,
      endedGame: isPlaying(before),
    };
  });
  const reason = request.string("reason");
  log.info({ guildId, moderatorId: user.id, userId: target.id, ...change, reason }, "A moderator changed a pot");
  return potChangeView({ action: amount === undefined ? "reset" : "set", target, ...change });
}
