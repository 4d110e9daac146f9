import { Coalescer } from "../../platform/runtime/coalescer.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Server } from "../servers/index.ts";
import { readServer } from "../servers/index.ts";
import { seasonPotsOf, seasonPotsWithBetsOf } from "./records/players.ts";
import { seasonRecords } from "./records/seasons.ts";
import type { SeasonPot } from "./rules/pots/seasons.ts";
import { catchUp, serverSeenBy } from "./rules/pots/seasons.ts";
import { type FullStanding, type Standing, seasonRanking } from "./rules/pots/standings.ts";
import { betCount, type Stats } from "./rules/stats.ts";

export type Census = (Standing & SeasonPot)[];

/** Reads a whole server's pots, at a cost that follows that server's size alone. */
export class Standings {
  readonly #censuses = new Coalescer<Census>();
  readonly #censusesWithBets = new Coalescer<(Census[number] & { stats: Pick<Stats, "lines"> })[]>();

  constructor(private readonly store: Store) {}

  /** All who ask during a scan share the next, so nobody gets figures older than their question. */
  of(guildId: string): Promise<Census> {
    return this.#censuses.run(guildId, () => this.#scan(guildId, seasonPotsOf(guildId)));
  }

  /** Everyone who has a place, in order, with their bets; how many pots there are; and whether the season has had a bet. */
  async inFull(
    guildId: string,
    { isFinal = false } = {},
  ): Promise<{ ranked: FullStanding[]; pots: number; hadBets: boolean }> {
    const pots = await this.#censusesWithBets.run(guildId, () => this.#scan(guildId, seasonPotsWithBetsOf(guildId)));
    const bets = new Map(pots.map(({ id, stats }) => [id, betCount(stats)]));
    const ranked = seasonRanking(isFinal ? pots.filter(({ part }) => part !== "listed") : pots)
      .slice(0, pots.length)
      .map(({ isTied: _, ...row }) => ({ ...row, bets: bets.get(row.id) ?? 0 }));
    return { ranked, pots: pots.length, hadBets: pots.some(({ part }) => part === "bet") };
  }

  async #scan<Held extends SeasonPot>(guildId: string, range: Slot<Held>): Promise<(Held & { id: string })[]> {
    const pots = await withIds(this.store, range);
    // Read last, so that no pot has seen a later season than this.
    const server = await readServer(this.store, guildId);
    return pots.map((seasonPot) => catchUp(seasonPot, server));
  }
}

/** A record for a server that has lost its own, from its pots as they were last written. */
export async function serverFromPots(store: Store, guildId: string): Promise<Server> {
  let numbered = 0;
  for await (const keys of store.keys(seasonRecords.range(guildId)))
    numbered = Math.max(numbered, ...keys.map((key) => Number(idsOf(key)[1])));
  return serverSeenBy(await withIds(store, seasonPotsOf(guildId)), numbered);
}

async function withIds<Held extends SeasonPot>(store: Store, range: Slot<Held>): Promise<(Held & { id: string })[]> {
  const pots = [];
  for await (const { key, value } of store.scan(range)) {
    if (value) pots.push(Object.assign(value, { id: key.slice(range.key.length) }));
  }
  return pots;
}
