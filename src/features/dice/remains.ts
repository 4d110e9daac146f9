import type { Clock } from "../../platform/runtime/clock.ts";
import type { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Server } from "../servers/index.ts";
import { NEW_SERVER, readServer } from "../servers/index.ts";
import { playerSlots, withLastGame } from "./players.ts";
import { playerRecords, waitRecords } from "./records/players.ts";
import type { Usage } from "./rules/allowance.ts";
import { isToday, refillWait, stillCounts } from "./rules/allowance.ts";
import { today } from "./rules/pots/schedule.ts";
import type { Seasons } from "./seasons.ts";
export interface DiceRemains {
  /** The secret of their latest game, which cannot be shown after they are forgotten. */
  secret: string | undefined;
  /** When they can next have a pot, if that is still to come. */
  waitsUntil: number | undefined;
  /** What is kept for the rest of the day. */
  kept: Usage | undefined;
}

/** Forgets a player. Today's refill and rolls are kept until the day ends, so forgetting gives no extra ones. */
export class Remains {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly seasons: Seasons,
  ) {}

  /** What forgetting would leave them with. */
  async of(guildId: string, userId: string): Promise<DiceRemains> {
    const saved = await this.store.read(playerRecords.at(guildId, userId)).catch(ifDamaged(undefined));
    const player = saved && (await withLastGame(this.store, guildId, userId, saved));
    const [server, now] = [await this.#serverOf(guildId), this.clock.now()];
    return {
      secret: (player?.game ?? player?.lastGame)?.secret,
      waitsUntil: player && refillWait(player, server, now),
      kept: player && stillCounts(player, server, now),
    };
  }

  async forget(guildId: string, userId: string, deadline: Deadline): Promise<void> {
    const [own, wait] = [playerSlots(guildId, userId), waitRecords.at(guildId, userId)];
    await this.seasons.ready(guildId);
    await this.store.update([...own, wait], deadline, async (draft) => {
      const { kept } = await this.of(guildId, userId);
      if (kept) draft.write(wait, kept);
      for (const slot of own) draft.delete(slot);
    });
  }

  /** Deletes what was kept once its day is over. Until then it gives the day's end. */
  async deleteAfterToday(guildId: string, userId: string): Promise<number> {
    const [slot, server, now] = [waitRecords.at(guildId, userId), await this.#serverOf(guildId), this.clock.now()];
    await this.store.deleteIf(slot, async (reader) => {
      const usage = await reader.read(slot);
      return ![usage?.potGivenAt, usage?.rolled?.at].some((at = 0) => isToday(at, server, now));
    });
    return today(server, now).until;
  }

  #serverOf(guildId: string): Promise<Server> {
    return readServer(this.store, guildId).catch(ifDamaged(NEW_SERVER));
  }
}
