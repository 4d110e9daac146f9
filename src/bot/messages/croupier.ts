import { LRUCache } from "lru-cache";
import { isOpen, isTooLate } from "../../core/dice/round.ts";
import { DAY_MS } from "../../core/time.ts";
import { speakingInPublic } from "../../languages/index.ts";
import { Coalescer } from "../../runtime/coalescer.ts";
import type { Services } from "../../services/index.ts";
import type { RoundRef, StoredRound } from "../../services/rounds.ts";
import type { Scheduler } from "../../services/scheduler.ts";
import { roundView } from "../../views/dice/round.ts";
import type { Payload } from "./payload.ts";
import type { OwnMessage, Sender, Token } from "./sender.ts";

const RETRY_MS = 3000;
/** A message that still cannot be told how its round ended is given up. */
const OWED_MS = DAY_MS;

/** What is known of a round's message. Its token is never stored. */
interface Shown {
  message?: OwnMessage;
  revision?: number;
  /** Discord has said no, so only a press, with its new token, is worth another try. */
  isOutOfReach?: boolean;
  /** It has said no to a new message too. */
  isRefused?: boolean;
  /** Kept after its record is deleted, as an answer that shows it open may still be on its way. */
  ended?: StoredRound;
}

/** Rolls each round of dice at its time, and keeps its message in step. */
export class Croupier {
  readonly #shown = new LRUCache<string, Shown>({ max: 5000 });
  readonly #lanes = new Coalescer<void>();

  constructor(
    private readonly services: Pick<Services, "rounds" | "languages" | "clock">,
    private readonly sender: Sender,
    private readonly scheduler: Scheduler,
  ) {}

  /** Has the round looked at, by that time or at once. */
  watch(ref: RoundRef, time = 0): void {
    this.scheduler.by(`round:${ref.id}`, time, () => this.#lanes.run(ref.id, () => this.#tend(ref)));
  }

  /** Makes the answer that opened a round its message. With none, nobody can see the round. */
  async adopt({ ref, revision }: StoredRound, token: Token, publicId: string | undefined): Promise<void> {
    try {
      if (!publicId) return await this.services.rounds.callOff(ref);
      const shown = this.#shownOf(ref);
      const own = { id: publicId, via: { token, id: publicId } };
      // A press may have come first.
      if (!shown.message) Object.assign(shown, { message: own, revision, isOutOfReach: false });
      const found = await this.sender.find(token, publicId);
      if (!found) return;
      if (shown.message === own) shown.message = found;
      await this.services.rounds.saveMessage(ref, found.id);
    } finally {
      this.watch(ref);
    }
  }

  /** A press on a round's message has been answered in place, with that revision. It may have crossed a later edit. */
  heardFrom(ref: RoundRef, message: OwnMessage, revision: number | undefined): void {
    Object.assign(this.#shownOf(ref), { message, revision, isOutOfReach: false });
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

  async #tend(ref: RoundRef): Promise<void> {
    const { rounds, clock } = this.services;
    const shown = this.#shownOf(ref);
    try {
      const before = await this.find(ref);
      if (before && !before.round.ending && !isOpen(before.round, clock.now())) {
        if (isTooLate(before.round, clock.now())) await rounds.callOff(ref);
        // The edit that says that it is rolling proves that its result can be shown.
        else if (await this.#edit(before, shown)) await rounds.roll(ref);
      }
      const stored = await this.find(ref);
      if (!stored) return;
      const { round, revision } = stored;
      if (round.ending) shown.ended = stored;
      if (shown.revision !== revision && !(await this.#edit(stored, shown))) await this.#repost(stored, shown);

      if (!round.ending) this.watch(ref, round.rollsAt > clock.now() ? round.rollsAt : clock.now() + RETRY_MS);
      else if (shown.revision === revision || Math.abs(clock.now() - round.rollsAt) >= OWED_MS) await rounds.drop(ref);
      else this.watch(ref, round.rollsAt + OWED_MS);
    } catch (error) {
      this.watch(ref, clock.now() + RETRY_MS);
      throw error;
    }
  }

  /** Gives false if there is no way to its message. */
  async #edit(stored: StoredRound, shown: Shown): Promise<boolean> {
    const message = shown.message ?? (stored.messageId && { id: stored.messageId });
    if (!message || shown.isOutOfReach) return false;
    const isEdited = await this.sender.edit(stored.venue, message, await this.#payloadOf(stored));
    // An answer that crossed this edit has said what the message shows now.
    if ((shown.message ?? message) === message)
      Object.assign(shown, isEdited ? { revision: stored.revision } : { isOutOfReach: true });
    return isEdited;
  }

  /** Pots have changed, so a result whose message has gone gets another. */
  async #repost(stored: StoredRound, shown: Shown): Promise<void> {
    if (stored.round.ending !== "rolled" || shown.isRefused) return;
    const posted = await this.sender.post(
      stored.venue,
      shown.message?.via?.token,
      await this.#payloadOf(stored),
      `round:${stored.id}`,
    );
    if (posted === "refused") shown.isRefused = true;
    else shown.revision = stored.revision;
  }

  async #payloadOf({ ref, round, venue }: StoredRound): Promise<Payload> {
    const say = speakingInPublic(await this.services.languages.of(ref.guildId), venue.locale);
    return this.sender.payloadFor(ref.guildId, venue, roundView(say, ref.id, round, this.services.clock.now()));
  }
}
