import { isDeepStrictEqual } from "node:util";
import { KINDS } from "../../app/records.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import type { Kind, KindName } from "../../platform/store/kind.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Shards } from "../../platform/store/shards.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Reader, Store } from "../../platform/store/store.ts";
import { dealTriedBy } from "../daily/daily.ts";
import { triedRecords } from "../daily/records.ts";
import { type Deal, isRunning } from "../daily/rules/deal.ts";
import { readServer, withLastGame } from "../dice/players.ts";
import { playerRecords, waitRecords } from "../dice/records/players.ts";
import type { Usage } from "../dice/rules/allowance.ts";
import { isToday, refillWait, stillCounts } from "../dice/rules/allowance.ts";
import type { Seasons } from "../dice/seasons.ts";
import { tableRecords } from "../dominoes/records/tables.ts";
import type { Tables } from "../dominoes/tables/tables.ts";
import { NEW_SERVER } from "./rules/server.ts";

export interface Forgotten {
  /** Of their latest game, which nothing will show again. */
  secret: string | undefined;
  /** When they can next have a pot, if that is still to come. */
  waitsUntil: number | undefined;
  /** What is kept for the rest of the day. */
  kept: Usage | undefined;
  /** The daily deal at which they get no second try. */
  tried: Pick<Deal, "day" | "until"> | undefined;
}

/** Deleting what is held about a member, or about a whole server. It goes by the list of kinds, so it misses none. */
export class Privacy {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly tables: Tables,
    private readonly seasons: Seasons,
  ) {}

  /** What forgetting would leave them with. */
  async preview(guildId: string, userId: string, reader: Reader = this.store): Promise<Forgotten> {
    const saved = await reader.read(playerRecords.at(guildId, userId)).catch(ifDamaged(undefined));
    const player = saved && (await withLastGame(reader, guildId, userId, saved));
    const [server, now] = [await readServer(reader, guildId).catch(ifDamaged(NEW_SERVER)), this.clock.now()];
    return {
      secret: (player?.game ?? player?.lastGame)?.secret,
      waitsUntil: player && refillWait(player, server, now),
      kept: player && stillCounts(player, server, now),
      tried: await dealTriedBy(reader, guildId, userId, now),
    };
  }

  /** Safe to repeat, so whatever a failure leaves goes when they ask again. */
  async forget(guildId: string, userId: string, deadline: Deadline, { isByHost = false } = {}): Promise<Forgotten> {
    // It takes many writes and a scan of every rival, so once begun it is seen through.
    deadline.keep();
    // Withdrawn first, or a tournament could seat them again, or a round of dice play their stake.
    for (const kind of KINDS.filter(({ per }) => per === "tournament" || per === "channel"))
      await this.#editEach(kind.range(guildId), kind.whenForgotten, userId);
    // A table that is being seated from before that must be there to be found.
    await this.store.drain(tableRecords.range(guildId));
    await this.tables.forget(guildId, userId, deadline);
    // Before their own records go, which are how a second try would find this server.
    for (const kind of KINDS) await this.#editEach(kind.range(guildId), kind.whenAnotherIsForgotten, userId);

    const own = KINDS.filter(({ per, whenForgotten }) => per === "member" && whenForgotten === "deleted").map((kind) =>
      kind.at(guildId, userId),
    );
    const shared = KINDS.flatMap(({ per, at, whenForgotten, whenHostForgets }) => {
      const edit = (isByHost && whenHostForgets) || whenForgotten;
      return per === "server" && typeof edit === "function" ? [{ slot: at(guildId), edit }] : [];
    });
    const [wait, tried] = [waitRecords.at(guildId, userId), triedRecords.at(guildId, userId)];
    await this.seasons.ready(guildId);
    const result = await this.store.update(
      [...own, ...shared.map(({ slot }) => slot), wait, tried],
      deadline,
      async (draft) => {
        const forgotten = await this.preview(guildId, userId, draft);
        if (forgotten.kept) draft.write(wait, forgotten.kept);
        if (forgotten.tried) draft.write(tried, forgotten.tried);
        for (const slot of own) draft.delete(slot);
        for (const { slot, edit } of shared) {
          const record = await draft.read(slot).catch(ifDamaged(null));
          // A damaged record may name them, and cannot be edited.
          if (record === null) draft.delete(slot);
          else if (record) draft.write(slot, edit(record, userId));
        }
        return forgotten;
      },
    );
    // Afterwards, or a season that ended in between would name them again.
    for (const kind of KINDS.filter(({ per }) => per === "season" || per === "match"))
      await this.#editEach(kind.range(guildId), kind.whenForgotten, userId);
    return result;
  }

  async #editEach(
    range: Slot<unknown>,
    edit: Kind<unknown>["whenForgotten"] | undefined,
    userId: string,
  ): Promise<void> {
    if (typeof edit !== "function") return;
    for await (const { key, value } of this.store.scan(range)) {
      if (value && isDeepStrictEqual(edit(value, userId), value)) continue;
      const slot = { ...range, key };
      await this.store.update([slot], new Deadline(), async (draft) => {
        const record = await draft.read(slot);
        if (record) draft.write(slot, edit(record, userId));
        else draft.delete(slot);
      });
    }
  }

  /** The servers in which the host's forgetting this user would delete something. */
  async serversThatKnow(userId: string): Promise<string[]> {
    const found = new Set<string>();
    for (const { range, whenForgotten, whenHostForgets } of KINDS) {
      if (whenForgotten === "deleted") {
        for await (const keys of this.store.keys(range())) {
          for (const [guildId, id] of keys.map(idsOf)) if (id === userId) found.add(guildId);
        }
      } else if (whenForgotten !== "kept") {
        const edit = whenHostForgets ?? whenForgotten;
        for await (const { key, value } of this.store.scan(range())) {
          if (value && !isDeepStrictEqual(edit(value, userId), value)) found.add(idsOf(key)[0]);
        }
      }
    }
    return [...found];
  }

  async countRecords(guildId: string): Promise<Map<KindName, number>> {
    const counts = new Map<KindName, number>();
    for (const kind of KINDS) {
      for await (const { length } of this.#slotsIn(guildId, kind))
        counts.set(kind.name, (counts.get(kind.name) ?? 0) + length);
    }
    return counts;
  }

  /** Safe to repeat. It stops, and gives false, once it is no longer wanted. */
  async forgetServer(guildId: string, isWanted = (): boolean => true): Promise<boolean> {
    const erase = (slots: Slot<unknown>[]): Promise<boolean> =>
      this.store.update(slots, new Deadline(), async (draft) => {
        if (!isWanted()) return false;
        for (const slot of slots) draft.delete(slot);
        return true;
      });
    for (const kind of KINDS.filter(({ per }) => per !== "server")) {
      for await (const slots of this.#slotsIn(guildId, kind)) if (!(await erase(slots))) return false;
    }
    // Last, and together: pots make no sense without their server's record, and a departure cut short must resume.
    return erase(KINDS.filter(({ per }) => per === "server").map((kind) => kind.at(guildId)));
  }

  async *#slotsIn(guildId: string, kind: Kind<unknown>): AsyncGenerator<Slot<unknown>[]> {
    const range = kind.per === "server" ? kind.at(guildId) : kind.range(guildId);
    for await (const keys of this.store.keys(range)) {
      // One server's id can be the start of another's.
      const own = keys.filter((key) => idsOf(key)[0] === guildId).map((key) => ({ ...range, key }));
      if (own.length > 0) yield own;
    }
  }

  /** Deletes what was kept of forgotten players once their day is over. */
  async sweepWaits(shards: Shards): Promise<void> {
    await this.store.sweep(waitRecords.range(), shards, async (usage, key) => {
      const server = await readServer(this.store, idsOf(key)[0]).catch(ifDamaged(NEW_SERVER));
      return ![usage.potGivenAt, usage.rolled?.at ?? 0].some((at) => isToday(at, server, this.clock.now()));
    });
    await this.store.sweep(triedRecords.range(), shards, (deal) => !isRunning(deal, this.clock.now()));
  }
}
