import { DAY_MS } from "../../platform/basics/time.ts";
import type { LiveMessage, LiveMessages } from "../../platform/discord/messages/live-messages.ts";
import type { Say } from "../../platform/languages/language.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { messageOf } from "../../platform/runtime/host-error.ts";
import type { Logger } from "../../platform/runtime/logger.ts";
import { StoreError } from "../../platform/store/errors.ts";
import type { Reply } from "../../platform/views/reply.ts";
import type { RoundRef } from "./records/rounds.ts";
import { roundRecords } from "./records/rounds.ts";
import type { Rounds } from "./rounds.ts";
import { isOpen, isTooLate } from "./rules/round.ts";
import { roundView } from "./views/round.ts";

/** A round whose message cannot be reached is tried this often, as it may be rolled for only a minute. */
const RETRY_MS = 3000;
/** Pips stops trying to show how a round ended after this long. */
const GIVE_UP_AFTER_MS = DAY_MS;

/** Rolls each round of dice at its time, and keeps its message in step. */
export class RoundRunner {
  constructor(
    private readonly rounds: Rounds,
    private readonly liveMessages: LiveMessages,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  messageOf(ref: RoundRef): LiveMessage {
    return {
      key: roundRecords.at(ref.guildId, ref.channelId).key,
      name: `round:${ref.id}`,
      save: (change) => this.rounds.saveShown(ref, change),
      read: async () => {
        const stored = await this.rounds.read(ref);
        if (!stored) return undefined;
        const { round, shown, revision } = stored;
        const people = await this.rounds.peopleIn(stored);
        const render = (say: Say): Reply => roundView(say, ref.id, round, people, this.clock.now());
        // If its message has gone, post a new one only to show how the round ended.
        return { shown, revision, render, mayPost: round.ending !== null };
      },
    };
  }

  /** The job for a channel's rounds. While one is still to be rolled, it gives when to come back. */
  async run(guildId: string, channelId: string): Promise<number | undefined> {
    const refs = await this.rounds.inChannel(guildId, channelId);
    const times = await Promise.all(refs.map((ref) => this.#advance(ref).catch((error) => this.#retryAt(ref, error))));
    return times.some(Boolean) ? Math.min(...times.flatMap((time) => time ?? [])) : undefined;
  }

  /** Trouble with one round's message must not slow the retries of a round that is still to be rolled. */
  async #retryAt(ref: RoundRef, error: unknown): Promise<number | undefined> {
    if (error instanceof StoreError) throw error;
    this.log.warn(
      { guildId: ref.guildId, cause: messageOf(error) },
      "A round's message failed, and will be tried again",
    );
    return (await this.rounds.read(ref))?.round.ending ? undefined : this.clock.now() + RETRY_MS;
  }

  async #advance(ref: RoundRef): Promise<number | undefined> {
    const { rounds, liveMessages, clock } = this;
    const message = this.messageOf(ref);
    const { round: before } = (await rounds.read(ref)) ?? {};
    if (before && !before.ending && !isOpen(before, clock.now())) {
      if (isTooLate(before, clock.now())) await rounds.callOff(ref);
      // Roll only if the edit to "Rolling" works, which shows that players will be able to see the result.
      else if (await liveMessages.update(message, { isForced: true })) await rounds.roll(ref);
    }
    const { round, shown } = (await rounds.read(ref)) ?? {};
    if (!round || !shown) return undefined;
    const isGivenUp = round.ending !== null && clock.now() - round.rollsAt >= GIVE_UP_AFTER_MS;
    const isShown = await liveMessages.update(message).catch((error) => (isGivenUp ? false : Promise.reject(error)));
    if (!round.ending) return isShown && round.rollsAt > clock.now() ? round.rollsAt : clock.now() + RETRY_MS;
    if (isShown || isGivenUp) await rounds.drop(ref);
    else if (liveMessages.awaitsPress(message, shown)) return round.rollsAt + GIVE_UP_AFTER_MS;
    return undefined;
  }
}
