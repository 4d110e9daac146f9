import type { Services } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { isPlaying, newPlayer, setPot, settle } from "../../src/core/dice/player.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { moderate } from "../../src/services/moderation.ts";
import { ifDamaged } from "../../src/store/errors.ts";
import { playerRecords } from "../../src/store/records/pots.ts";
import { type PotNews, potChangeView } from "../../src/views/pots/moderation.ts";
import type { Reply } from "../../src/views/reply.ts";
import { actOf } from "./shared.ts";

/** Sets the `player` option's pot, or with no amount resets it. Either mends a damaged record. */
export async function changePot(request: Request, { store }: Services, amount?: number): Promise<Reply> {
  const chosen = request.person("player");
  if (!chosen || chosen.isBot) throw new Refusal({ kind: "bot-has-no-pot" });
  const target = { id: chosen.id, name: chosen.name };
  const action = amount === undefined ? "reset" : "set";
  const slot = playerRecords.at(request.guildId, target.id);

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
