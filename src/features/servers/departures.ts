import { DAY_MS, HOUR_MS, isFromWrongClock } from "../../platform/basics/time.ts";
import type { Logger } from "../../platform/runtime/logger.ts";
import { KeyedQueue } from "../../platform/runtime/queue.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Shards } from "../../platform/store/shards.ts";
import { runsKey, shardOf } from "../../platform/store/shards.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Privacy } from "./privacy.ts";
import { presenceRecords } from "./records.ts";

export interface DepartureTerms {
  applicationId: string;
  shards: Shards;
  /** 0 for never. */
  afterDays: number;
  /** The time on Discord's clock, if that is known. The host's own may jump, so it deletes nothing. */
  discordNow(): number | undefined;
}

/** Deletes the data of servers that removed the bot long enough ago. */
export class Departures {
  /** For each shard that Discord has told about, the servers that the bot is in. */
  readonly #members = new Map<number, Set<string>>();
  /** When, to within an hour, a server that the bot is not in last used a command. */
  readonly #heardAt = new Map<string, number>();
  readonly #reviews = new KeyedQueue();

  constructor(
    private readonly store: Store,
    private readonly privacy: Privacy,
    private readonly terms: DepartureTerms,
    private readonly log: Logger,
  ) {}

  /** Every server of one shard, those in an outage included. Any other has removed the bot, perhaps while it was down. */
  async listed(shard: number, guildIds: string[]): Promise<void> {
    this.#members.set(shard, new Set(guildIds));
    await Promise.all(guildIds.map((guildId) => this.#settle(guildId)));
    await this.review([shard]);
  }

  joined(guildId: string): Promise<void> {
    this.#membersWith(guildId)?.add(guildId);
    return this.#settle(guildId);
  }

  removed(guildId: string): Promise<void> {
    this.#membersWith(guildId)?.delete(guildId);
    return this.#settle(guildId);
  }

  /** This runs for every command, so it gives nothing to wait for unless there is something to do. */
  heardFrom(guildId: string): Promise<void> | undefined {
    if (this.#isMember(guildId)) return undefined;
    const [last, now] = [this.#heardAt.get(guildId), this.terms.discordNow() ?? 0];
    if (last !== undefined && now < last + HOUR_MS) return undefined;
    this.#heardAt.set(guildId, now);
    return this.#settle(guildId, { restartsCount: true });
  }

  /** Notes departures, and deletes what is due. One review runs at a time, so nothing is logged twice. */
  review(shardIds: number[] = [...this.#members.keys()]): Promise<void> {
    return this.#reviews.run(["review"], () => this.#review({ ...this.terms.shards, ids: shardIds }));
  }

  async #review(shards: Shards): Promise<void> {
    for await (const { key } of this.store.scan(presenceRecords.range())) {
      const [guildId] = idsOf(key);
      if (runsKey(shards, key)) await this.#settle(guildId).then(() => this.#deleteIfDue(guildId));
    }
  }

  #membersWith(guildId: string): Set<string> | undefined {
    return this.#members.get(shardOf(guildId, this.terms.shards.count));
  }

  #isMember(guildId: string): boolean {
    return this.#membersWith(guildId)?.has(guildId) === true;
  }

  /** Brings a server's record in line with what is known of it now. */
  async #settle(guildId: string, { restartsCount = false } = {}): Promise<void> {
    const { applicationId, afterDays, discordNow } = this.terms;
    const slot = presenceRecords.at(guildId);
    const news = await this.store.update([slot], new Deadline(), async (draft) => {
      const stored = await draft.read(slot);
      // What another application saw says nothing about this one.
      const leftAt = stored?.applicationId === applicationId ? stored.leftAt : undefined;
      const [members, now] = [this.#membersWith(guildId), discordNow()];

      if (members?.has(guildId)) {
        if (leftAt !== null) draft.write(slot, { applicationId, leftAt: null });
        return leftAt ? "A server that had removed Pips is back, and its data is kept" : undefined;
      }
      const hasJustLeft = members !== undefined && leftAt === null;
      if (now === undefined) return undefined;
      if (!hasJustLeft && !(leftAt && (restartsCount || isFromWrongClock(leftAt, now)))) return undefined;
      draft.write(slot, { applicationId, leftAt: Math.floor(now) });
      return (
        hasJustLeft &&
        `A server removed Pips. Its data ${afterDays > 0 ? `will be deleted in ${afterDays} days` : "is kept"}`
      );
    });
    if (news) this.log.info({ guildId }, news);
  }

  async #deleteIfDue(guildId: string): Promise<void> {
    const { applicationId, afterDays, discordNow } = this.terms;
    const presence = await this.store.read(presenceRecords.at(guildId));
    if (afterDays === 0 || presence?.applicationId !== applicationId || !presence.leftAt) return;
    const { leftAt } = presence;
    const isDue = (): boolean =>
      !this.#isMember(guildId) &&
      (discordNow() ?? 0) >= Math.max(leftAt, this.#heardAt.get(guildId) ?? 0) + afterDays * DAY_MS;
    const isDeleted = isDue() && (await this.privacy.forgetServer(guildId, isDue));
    if (isDeleted)
      this.log.warn({ guildId }, `Deleted the data of a server that removed Pips over ${afterDays} days ago`);
  }
}
