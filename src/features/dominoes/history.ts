import type { Clock } from "../../platform/runtime/clock.ts";
import type { Actor } from "../../platform/store/actor.ts";
import type { Draft, Store } from "../../platform/store/store.ts";
import { KEPT_FOR_EACH, matchRecords, type PastMatch, playedRecords } from "./records/history.ts";
import type { TableRef } from "./records/tables.ts";
import type { Match, OwnMatch } from "./rules/match/log.ts";
import { isPerson, matchIdOf, type Table, tableError } from "./rules/table/table.ts";
import type { EndListener } from "./tables/storage.ts";

export type PlayedMatch = OwnMatch & PastMatch & { id: string };

/** It leaves out anyone who has been forgotten, as they have no id. */
function playedSlots(guildId: string, { seats }: Table) {
  return seats.filter(isPerson).flatMap(({ id }) => (id ? playedRecords.at(guildId, id) : []));
}

/** The matches that have had a result lately. */
export class History implements EndListener {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  slots({ guildId, tableId }: TableRef, table: Table) {
    return [matchRecords.at(guildId, matchIdOf(tableId, table)), ...playedSlots(guildId, table)];
  }

  async hear(draft: Draft, { guildId, tableId }: TableRef, table: Table): Promise<Table> {
    if (!table.result?.ranks) return table;
    const [id, endedAt] = [matchIdOf(tableId, table), this.clock.now()];
    draft.write(matchRecords.at(guildId, id), { table: { ...table, closedBy: undefined }, endedAt });
    for (const slot of playedSlots(guildId, table)) {
      const { matchIds = [] } = (await draft.read(slot)) ?? {};
      draft.write(slot, { matchIds: [id, ...matchIds].slice(0, KEPT_FOR_EACH), endedAt });
    }
    return table;
  }

  /** Refuses anyone who did not play it. */
  async playedBy(actor: Actor, id: string): Promise<PlayedMatch> {
    const past = await this.store.read(matchRecords.at(actor.guildId, id));
    if (!past) throw tableError("match-not-kept");
    const played = asPlayedBy(actor, id, past);
    if (!played) throw tableError("not-your-match");
    return played;
  }

  /** Someone's last few, the latest first. */
  async latest(actor: Actor): Promise<PlayedMatch[]> {
    const { matchIds = [] } = (await this.store.read(playedRecords.at(actor.guildId, actor.user.id))) ?? {};
    const kept = await Promise.all(matchIds.map((id) => this.store.read(matchRecords.at(actor.guildId, id))));
    return matchIds.flatMap((id, at) => (kept[at] && asPlayedBy(actor, id, kept[at])) ?? []);
  }

  /** Those of them that ended before this match, or all of them if it was played at no table. */
  async before(actor: Actor, id: string): Promise<PlayedMatch[]> {
    const { endedAt = Number.POSITIVE_INFINITY } = (await this.store.read(matchRecords.at(actor.guildId, id))) ?? {};
    return (await this.latest(actor)).filter((one) => one.endedAt < endedAt);
  }

  /** The match of that table which had this secret. */
  async withSecret(guildId: string, tableId: string, secret: string): Promise<PastMatch | undefined> {
    for await (const { value } of this.store.scan(matchRecords.at(guildId, `${tableId}-`))) {
      if (value?.table.match?.start.secret === secret) return value;
    }
    return undefined;
  }
}

function asPlayedBy({ user }: Actor, id: string, past: PastMatch): PlayedMatch | undefined {
  const seat = past.table.seats.findIndex((one) => isPerson(one) && one.id === user.id);
  return seat < 0 ? undefined : { ...past, id, match: past.table.match as Match, seat };
}
