import { DAY_MS, HOUR_MS } from "../../platform/basics/time.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import type { Logger } from "../../platform/runtime/logger.ts";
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
}

/** Deletes the data of servers that removed the bot long enough ago. */
export class Departures {
  /** For each shard that Discord has told about, the servers that the bot is in. */
  readonly #members = new Map<number, Set<string>>();
  /** For servers that the bot is not in, when a command last came from them. It is updated once an hour. */
  readonly #heardAt = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly privacy: Privacy,
    private readonly terms: DepartureTerms,
    private readonly log: Logger,
  ) {}

  /** Takes Discord's list of one shard's servers. A server that is missing has removed the bot. */
  async listed(shard: number, guildIds: string[]): Promise<void> {
    this.#members.set(shard, new Set(guildIds));
    await Promise.all(guildIds.map((guildId) => this.#settle(guildId)));
    // A departure is stored with its time, so wait until the clock is known.
    await this.clock.known;
    for await (const { key } of this.store.scan(presenceRecords.range())) {
      if (runsKey({ ...this.terms.shards, ids: [shard] }, key)) await this.#settle(idsOf(key)[0]);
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
    const [last, now] = [this.#heardAt.get(guildId), this.clock.now()];
    if (last !== undefined && now < last + HOUR_MS) return undefined;
    this.#heardAt.set(guildId, now);
    return this.#settle(guildId, { restartsCount: true });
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
      const hasJustLeft = members !== undefined && leftAt === null;
      if (!hasJustLeft && !(leftAt && restartsCount)) return undefined;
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
    if (afterDays === 0 || presence?.applicationId !== applicationId || !presence.leftAt)
      return Number.POSITIVE_INFINITY;
    const { leftAt } = presence;
    const dueAt = (): number => Math.max(leftAt, this.#heardAt.get(guildId) ?? 0) + afterDays * DAY_MS;
    // Until Discord has listed its shard's servers, the bot may have been invited back.
    const isDue = (): boolean => this.#membersWith(guildId)?.has(guildId) === false && this.clock.now() >= dueAt();
    if (!isDue() || !(await this.privacy.forgetServer(guildId, isDue)))
      return dueAt() > this.clock.now() ? dueAt() : undefined;
    this.log.warn({ guildId }, `Deleted the data of a server that removed Pips over ${afterDays} days ago`);
    return undefined;
  }
}
