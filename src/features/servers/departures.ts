import { LRUCache } from "lru-cache";
import { DAY_MS, HOUR_MS } from "../../platform/basics/time.ts";
import { WHEN_WOKEN } from "../../platform/jobs/job.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import type { Logger } from "../../platform/runtime/logger.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Shards } from "../../platform/store/shards.ts";
import { isDirectMessage, runsKey, shardOf } from "../../platform/store/shards.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Privacy } from "./privacy.ts";
import { presenceRecords } from "./records.ts";

export interface DepartureTerms {
  applicationId: string;
  shards: Shards;
  /** 0 for never. */
  afterDays: number;
}

/** Deletes the data of servers that removed the bot long enough ago, and of direct messages that are no longer used. */
export class Departures {
  /** For each shard that Discord has told about, the servers that the bot is in. */
  readonly #members = new Map<number, Set<string>>();
  /** For places that the bot is not in, when a command last came from them. That is stored only once an hour. */
  readonly #heard = new LRUCache<string, { at: number; storedAt: number }>({ max: 10_000 });

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly privacy: Privacy,
    private readonly terms: DepartureTerms,
    private readonly log: Logger,
  ) {}

  get keptMs(): number {
    return this.terms.afterDays * DAY_MS || Number.POSITIVE_INFINITY;
  }

  /** Takes Discord's list of one shard's servers. A server that is missing has removed the bot. */
  async listed(shard: number, guildIds: string[]): Promise<void> {
    this.#members.set(shard, new Set(guildIds));
    await Promise.all(guildIds.map((guildId) => this.#settle(guildId)));
    // A departure is stored with its time, so wait until the clock is known.
    await this.clock.known;
    for await (const { key, value } of this.store.scan(presenceRecords.range())) {
      if (!value?.leftAt && runsKey({ ...this.terms.shards, ids: [shard] }, key)) await this.#settle(idsOf(key)[0]);
    }
  }

  joined(guildId: string): Promise<void> {
    this.#membersWith(guildId)?.add(guildId);
    return this.#settle(guildId);
  }

  async removed(guildId: string): Promise<void> {
    this.#membersWith(guildId)?.delete(guildId);
    await this.clock.known;
    return this.#settle(guildId);
  }

  /** This runs for every command, so it gives nothing to wait for unless there is something to do. */
  heardFrom(guildId: string): Promise<void> | undefined {
    if (this.isMember(guildId)) return undefined;
    // The count is restarted from now, which only Discord's clock can tell.
    if (this.clock.isKnown === false) return this.clock.known?.then(() => this.heardFrom(guildId));
    const [{ storedAt = 0 } = {}, now] = [this.#heard.get(guildId), this.clock.now()];
    const isFresh = now < storedAt + HOUR_MS;
    this.#heard.set(guildId, { at: now, storedAt: isFresh ? storedAt : now });
    if (isFresh) return undefined;
    return this.#settle(guildId, { restartsCount: true }).catch((error: unknown) => {
      this.#heard.delete(guildId);
      throw error;
    });
  }

  #membersWith(guildId: string): Set<string> | undefined {
    return this.#members.get(shardOf(guildId, this.terms.shards.count));
  }

  isMember(guildId: string): boolean {
    return this.#membersWith(guildId)?.has(guildId) === true;
  }

  /** Stores whether the bot is in the server and, if it is not, since when. */
  async #settle(guildId: string, { restartsCount = false } = {}): Promise<void> {
    const { applicationId, afterDays } = this.terms;
    const slot = presenceRecords.at(guildId);
    const news = await this.store.update([slot], new Deadline(), async (draft) => {
      const stored = await draft.read(slot);
      // Ignore a record that another Discord application wrote, as it was a different bot that left.
      const leftAt = stored?.applicationId === applicationId ? stored.leftAt : undefined;
      const [members, now] = [this.#membersWith(guildId), this.clock.now()];

      if (members?.has(guildId)) {
        if (leftAt !== null) draft.write(slot, { applicationId, leftAt: null });
        return leftAt ? "A server that had removed Pips is back, and its data is kept" : undefined;
      }
      // The bot is never in a direct message, so there the count runs from the first use.
      const isDirect = isDirectMessage(guildId);
      const hasJustLeft = !isDirect && members !== undefined && leftAt === null;
      if (!isDirect && !hasJustLeft && !(leftAt && restartsCount)) return undefined;
      draft.write(slot, { applicationId, leftAt: Math.floor(now) });
      return (
        hasJustLeft &&
        `A server removed Pips. Its data ${afterDays > 0 ? `will be deleted in ${afterDays} days` : "is kept"}`
      );
    });
    if (news) this.log.info({ guildId }, news);
  }

  /** Gives when to look again, if the server's time has not come. */
  async deleteIfDue(guildId: string): Promise<number | undefined> {
    const { applicationId, afterDays } = this.terms;
    const presence = await this.store.read(presenceRecords.at(guildId));
    if (presence?.applicationId !== applicationId || !presence.leftAt) return WHEN_WOKEN;
    const { leftAt } = presence;
    const dueAt = (): number => Math.max(leftAt, this.#heard.get(guildId)?.at ?? 0) + this.keptMs;
    // Until Discord has listed its shard's servers, the bot may have been invited back.
    const isOut = (): boolean => isDirectMessage(guildId) || this.#membersWith(guildId)?.has(guildId) === false;
    const isDue = (): boolean => isOut() && this.clock.now() >= dueAt();
    if (!isDue() || !(await this.privacy.forgetServer(guildId, isDue)))
      return dueAt() > this.clock.now() ? dueAt() : undefined;
    if (isDirectMessage(guildId))
      this.log.info({ guildId }, `Deleted a direct message's data, unused for ${afterDays} days`);
    else this.log.warn({ guildId }, `Deleted the data of a server that removed Pips over ${afterDays} days ago`);
    return undefined;
  }
}
