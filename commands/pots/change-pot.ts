import type { Services } from "../../src/bot/command.ts";
import { Refusal, type Request } from "../../src/bot/request.ts";
import { isPlaying, newPlayer, setPot, settle } from "../../src/core/player.ts";
import { ifDamaged } from "../../src/store/errors.ts";
import { moderate } from "../../src/store/moderation.ts";
import { playerSlot } from "../../src/store/records.ts";
import { type PotNews, potChangeView } from "../../src/views/moderation.ts";
import type { Reply } from "../../src/views/reply.ts";
import { actOf } from "./shared.ts";

/** Sets the `player` option's pot, or with no amount resets it. Either mends a damaged record. */
export async function changePot(request: Request, { store }: Services, amount?: number): Promise<Reply> {
  const chosen = request.person("player");
  if (!chosen || chosen.isBot) throw new Refusal("Bots have no pot. Pick a member of this server.");
  const target = { id: chosen.id, name: chosen.name };
  const action = amount === undefined ? "reset" : "set";
  const slot = playerSlot(request.guildId, target.id);

  const { news } = await moderate(store, { ...actOf(request), slots: [slot] }, async (draft, { server }, number) => {
    const saved = await draft.read(slot).catch(ifDamaged(null));
    const before = saved ? { ...settle(saved, server), name: target.name } : newPlayer(target.name, server);
    const to = amount ?? server.settings.startingPot;
    draft.write(slot, setPot(before, to));

    const from = saved ? before.pot : saved === null ? "damaged" : "none";
    const news: PotNews = { title: `Pot ${action}`, number, target, from, to, endedGame: isPlaying(before) };
    return { news, change: { action, target, from: saved === null ? null : saved ? before.pot : 0, to } as const };
  });
  return potChangeView(news);
}
