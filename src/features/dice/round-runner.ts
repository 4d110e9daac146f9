import { LRUCache } from "lru-cache";
import type { Services } from "../../app/services.ts";
import { DAY_MS } from "../../platform/basics/time.ts";
import type { Payload } from "../../platform/discord/messages/payload.ts";
import type { OwnMessage, Sender, Token } from "../../platform/discord/messages/sender.ts";
import type { Scheduler } from "../../platform/jobs/scheduler.ts";
import { speakingInPublic } from "../../platform/languages/index.ts";
import { Coalescer } from "../../platform/runtime/coalescer.ts";
import type { RoundRef } from "./records/rounds.ts";
import type { StoredRound } from "./rounds.ts";
import { isOpen, isTooLate } from "./rules/round.ts";
import { roundView } from "./views/round.ts";

const RETRY_MS = 3000;
/** A message that still cannot be told how its round ended is given up. */
const OWED_MS = DAY_MS;

/** What is known of a round's message. Its token is never stored. */
interface Shown {
  message?: OwnMessage;
  revision?: number;
  /** Discord has said no to that revision. A press, with its new token, is worth a try sooner. */
  refused?: { revision: number; until: number };
  /** Kept after its record is deleted, as an answer that shows it open may still be on its way. */
  ended?: StoredRound;
}

/** Rolls each round of dice at its time, and keeps its message in step. */
export class RoundRunner {
  readonly #shown = new LRUCache<string, Shown>({ max: 5000 });
  readonly #lanes = new Coalescer<void>();

  constructor(
    private readonly services: Pick<Services, "rounds" | "seasons" | "languages" | "clock">,
    private readonly sender: Sender,
    private readonly scheduler: Scheduler,
  ) {
    services.seasons.on("calledOff", (ref) => this.watch(ref));
  }

  /** Has the round looked at, by that time or at once. */
  watch(ref: RoundRef, time = 0): void {
    this.scheduler.by(`round:${ref.id}`, time, () => this.#lanes.run(ref.id, () => this.#processDue(ref)));
  }

  /** Makes the answer that opened a round its message. With none, nobody can see the round. */
  async adopt({ ref, revision }: StoredRound, token: Token, publicId: string | undefined): Promise<void> {
    try {
      if (!publicId) return await this.services.rounds.callOff(ref);
      const shown = this.#shownOf(ref);
      const own = { id: publicId, via: { token, id: publicId } };
      // A press may have come first.
      if (!shown.message) Object.assign(shown, { message: own, revision, refused: undefined });
      const found = await this.sender.find(token, publicId);
      if (!found) return;
      if (shown.message === own) shown.message = found;
      await this.services.rounds.saveMessage(ref, found.id);
    } finally {
      this.watch(ref);
    }
  }

  /** A press on a round's message has been answered in place with that revision or, with none, may have been. */
  heardFrom(ref: RoundRef, message: OwnMessage, revision: number | undefined): void {
    Object.assign(this.#shownOf(ref), { message, revision, refused: undefined });
    this.watch(ref);
  }

  /** The round as its message should show it, even if its record has gone. */
  async find(ref: RoundRef): Promise<StoredRound | undefined> {
    return (await this.services.rounds.read(ref)) ?? this.#shown.get(ref.id)?.ended;
  }

  #shownOf({ id }: RoundRef): Shown {
    const shown = this.#shown.get(id) ?? {};
    this.#shown.set(id, shown);
    return shown;
  }

  async #processDue(ref: RoundRef): Promise<void> {
    const { rounds, clock } = this.services;
    const shown = this.#shownOf(ref);
    try {
      const before = await this.find(ref);
      if (before && !before.round.ending && !isOpen(before.round, clock.now())) {
        if (isTooLate(before.round, clock.now())) await rounds.callOff(ref);
        // The edit that says that it is rolling proves that its result can be shown.
        else if (await this.#show(before, shown)) await rounds.roll(ref);
      }
      const stored = await this.find(ref);
      if (!stored) return;
      const { round, revision } = stored;
      if (round.ending) shown.ended = stored;
      if (shown.revision !== revision) await this.#show(stored, shown);

      if (!round.ending) this.watch(ref, round.rollsAt > clock.now() ? round.rollsAt : clock.now() + RETRY_MS);
      else if (shown.revision === revision || Math.abs(clock.now() - round.rollsAt) >= OWED_MS) await rounds.drop(ref);
      else this.watch(ref, Math.min(shown.refused?.until ?? 0, round.rollsAt + OWED_MS));
    } catch (error) {
      this.watch(ref, clock.now() + RETRY_MS);
      throw error;
    }
  }

  /** Gives false if there is no way to show it. How a round ended is worth a new message, if its own has gone. */
  async #show(stored: StoredRound, shown: Shown): Promise<boolean> {
    const { id, round, revision, venue, messageId } = stored;
    const [now, own] = [this.services.clock.now(), shown.message];
    if (shown.refused?.revision === revision && now < shown.refused.until) return false;
    const [message, payload] = [own ?? (messageId ? { id: messageId } : undefined), await this.#payloadOf(stored)];
    const isShown =
      (message !== undefined && (await this.sender.edit(venue, message, payload))) ||
      (round.ending !== null && (await this.sender.post(venue, own?.via?.token, payload, `round:${id}`)) !== "refused");
    // If an answer crossed this edit, either may have landed last.
    if (shown.message !== own) shown.revision = undefined;
    else if (isShown) Object.assign(shown, { revision, refused: undefined });
    // Each wait is twice the last, as Discord counts refused calls against the host.
    else shown.refused = { revision, until: now + Math.max(RETRY_MS, now - round.rollsAt) };
    return isShown;
  }

  async #payloadOf({ ref, round, venue }: StoredRound): Promise<Payload> {
    const say = speakingInPublic(await this.services.languages.of(ref.guildId), venue.locale);
    return this.sender.payloadFor(ref.guildId, venue, roundView(say, ref.id, round, this.services.clock.now()));
  }
}
