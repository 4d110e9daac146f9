import { refillWait } from "../core/dice/player.ts";
import { NEW_SERVER } from "../core/pots/server.ts";
import type { Deadline } from "../store/deadline.ts";
import { ifDamaged } from "../store/errors.ts";
import { KINDS } from "../store/records/index.ts";
import { idsOf } from "../store/records/kind.ts";
import { playerRecords, waitRecords } from "../store/records/players.ts";
import type { Shards } from "../store/shards.ts";
import { runsKey } from "../store/shards.ts";
import type { Reader, Store } from "../store/store.ts";
import type { Clock } from "./clock.ts";
import { readServer, withLastGame } from "./players.ts";
import type { Tables } from "./tables/tables.ts";

export interface Forgotten {
  /** Of their latest game, which nothing will show again. */
  secret: string | undefined;
  /** When they can next have a pot, if that is still to come. */
  waitsUntil: number | undefined;
}

/** Deleting what a server holds about a member. */
export class Privacy {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly tables: Tables,
  ) {}

  /** What forgetting would leave them with. */
  async preview(guildId: string, userId: string, reader: Reader = this.store): Promise<Forgotten> {
    const saved = await reader.read(playerRecords.at(guildId, userId)).catch(ifDamaged(undefined));
    const player = saved && (await withLastGame(reader, guildId, userId, saved));
    const { settings } = await readServer(reader, guildId).catch(ifDamaged(NEW_SERVER));
    return {
      secret: (player?.game ?? player?.lastGame)?.secret,
      waitsUntil: player && refillWait(player, settings, this.clock.now()),
    };
  }

  /** Safe to repeat: the pot goes last, so a failure part of the way leaves a player who can ask again. */
  async forget(guildId: string, userId: string, deadline: Deadline): Promise<Forgotten> {
    await this.tables.forget(guildId, userId, deadline);

    const own = KINDS.filter(({ per, whenForgotten }) => per === "member" && whenForgotten === "deleted").map((kind) =>
      kind.at(guildId, userId),
    );
    const shared = KINDS.flatMap(({ per, at, whenForgotten: edit }) =>
      per === "server" && typeof edit === "function" ? [{ slot: at(guildId), edit }] : [],
    );
    const wait = waitRecords.at(guildId, userId);
    return this.store.update([...own, ...shared.map(({ slot }) => slot), wait], deadline, async (draft) => {
      const forgotten = await this.preview(guildId, userId, draft);
      if (forgotten.waitsUntil) draft.write(wait, { until: forgotten.waitsUntil });
      for (const slot of own) draft.delete(slot);
      for (const { slot, edit } of shared) {
        const record = await draft.read(slot).catch(ifDamaged(null));
        // A damaged record may name them, and cannot be edited.
        if (record === null) draft.delete(slot);
        else if (record) draft.write(slot, edit(record, userId));
      }
      return forgotten;
    });
  }

  /** Deletes the refill times of forgotten players once they have passed. */
  async sweepWaits(shards: Shards): Promise<void> {
    const hasPassed = (wait: { until: number } | undefined): boolean => !wait || wait.until <= this.clock.now();
    for await (const { key, value } of this.store.scan(waitRecords.range())) {
      if (!hasPassed(value) || !runsKey(shards, key)) continue;
      const slot = waitRecords.at(...idsOf(key));
      await this.store.deleteIf(slot, async (reader) => hasPassed(await reader.read(slot)));
    }
  }
}
