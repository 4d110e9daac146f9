import { MessageFlags } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Channel, Venue } from "../../basics/channel.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import type { Languages } from "../../languages/index.ts";
import { speakingInPublic } from "../../languages/index.ts";
import type { Say } from "../../languages/language.ts";
import { KeyedQueue } from "../../runtime/queue.ts";
import { idsOf } from "../../store/kind.ts";
import type { Shown } from "../../store/shown.ts";
import type { Reply } from "../../views/reply.ts";
import type { Request, Sent } from "../interactions/request.ts";
import type { Payload } from "./payload.ts";
import type { OwnMessage, Sender, Token } from "./sender.ts";
import { isAlive, mayFollowUp } from "./sender.ts";

/** What a live message should show now. */
export interface Subject {
  shown: Shown;
  revision: number;
  render(say: Say): Reply;
  /** False if it is not worth a new message when its own has gone. */
  mayPost?: boolean;
  /** It belongs in a new message, at the foot of the channel. */
  isMoving?: boolean;
  /** Posting it notifies nobody. */
  isSilent?: boolean;
}

/** A public message that is kept in step with a record. */
export interface LiveMessage {
  /** The record's. */
  key: string;
  /** It tells this message from any other, those of the same record included. */
  name: string;
  read(): Promise<Subject | undefined>;
  save(change: Partial<Shown>): Promise<void>;
}

/** A command's answer that is to become the live message. */
interface NewAnswer {
  token: Token;
  /** The id by which the token knows it. */
  id: string;
  change: Partial<Shown>;
}

/** No record has this revision, so a message that is said to show it is drawn again. */
const UNKNOWN = 0;

/** Edits public messages, or posts them again, until they show what is stored. Jobs call it, and try again if it fails. */
export class LiveMessages {
  readonly #queue = new KeyedQueue();
  /** By name: a token that can edit the message, and the latest from its channel. Tokens are never stored. */
  readonly #tokens = new LRUCache<string, { own?: OwnMessage; withoutId?: OwnMessage; latest?: Token }>({
    max: 10_000,
  });
  /** By channel, the latest token from each that Pips can only answer in. */
  readonly #channelTokens = new LRUCache<string, Token>({ max: 10_000 });
  /** By name, the answer that is waiting to take over. */
  readonly #nextAnswers = new Map<string, NewAnswer>();

  constructor(
    private readonly sender: Sender,
    private readonly languages: Languages,
    private readonly jobs: JobRunner,
  ) {}

  /** Gives whether the message now shows its record. With `isForced`, it is edited even if it seems to already. */
  update(message: LiveMessage, { isForced = false } = {}): Promise<boolean> {
    return this.#queue.run([message.name], async () => {
      const subject = await message.read();
      if (!subject || (subject.shown.revision === subject.revision && !isForced)) return true;
      const { shown, mayPost = true, isMoving = false } = subject;
      const old = this.#reachOf(message, shown);
      if (this.awaitsPress(message, shown) && !isAlive(old?.via?.token)) return false;
      const payload = await this.#payloadOf(idsOf(message.key)[0], shown, subject.render);
      const edit = async (): Promise<boolean> => old !== undefined && this.sender.edit(shown, old, payload);
      if (!isMoving && (await edit())) return this.#markShown(message, subject);
      if (mayPost && (await this.#post(message, subject, payload))) return true;
      // Where Pips may not post, it can still edit the old message.
      if (isMoving) await edit();
      return false;
    });
  }

  /** Posts news. A repeat with the same name makes no second message. Gives false if Discord refuses it. */
  async announce(guildId: string, name: string, venue: Venue, render: Subject["render"]): Promise<boolean> {
    return (
      (await this.sender.post(venue, undefined, await this.#payloadOf(guildId, venue, render), name)) !== "refused"
    );
  }

  /** Notes that a command's answer shows that revision. It has either redrawn the pressed message, or replaces it. */
  adoptAnswer(request: Request, message: LiveMessage, revision: number, how: "in place" | "new"): void {
    this.jobs.holdUntil(message.key, request.answered);
    request.afterwards((sent) =>
      how === "new"
        ? this.#adoptNew(request, sent, message, revision)
        : this.#adoptPressed(request, sent, message, revision),
    );
  }

  /** The answer is only a copy, and takes over if the message can no longer be shown in its own channel. */
  adoptIfOutOfReach(request: Request, message: LiveMessage): void {
    request.afterwards(async (sent) => {
      if (!(await this.update(message, { isForced: true }))) await this.#adoptNew(request, sent, message, UNKNOWN);
    });
  }

  async #adoptNew(
    { token, channel }: Request,
    sent: Sent | undefined,
    message: LiveMessage,
    revision: number,
  ): Promise<void> {
    if (!sent?.publicId) return;
    const overtaken = this.#nextAnswers.get(message.name);
    const change = { isThread: undefined, ...channel, revision };
    this.#nextAnswers.set(message.name, { token, id: sent.publicId, change });
    // When answers come faster than Discord takes them, only the newest waits, and the one before it is deleted.
    if (overtaken) await this.sender.remove(undefined, { id: overtaken.id, via: overtaken });
    else await this.#queue.run([message.name], () => this.#adoptNext(message));
  }

  async #adoptNext(message: LiveMessage): Promise<void> {
    const { token, id, change } = this.#nextAnswers.get(message.name) as NewAnswer;
    this.#nextAnswers.delete(message.name);
    const own = await this.sender.find(token, id).catch(() => undefined);
    const { shown } = (await message.read()) ?? {};
    if (!shown || (!own && shown.messageId !== null)) return;
    this.noteToken(message, token);
    if (own) return this.#replace(message, shown, own, change);
    // Discord did not give the message's id, but the token can still edit it.
    this.#tokens.set(message.name, { withoutId: { id, via: { token, id } }, latest: token });
    await message.save(change);
  }

  #adoptPressed(request: Request, sent: Sent | undefined, message: LiveMessage, revision: number): Promise<void> {
    return this.#queue.run([message.name], async () => {
      const [{ token, channelId }, id] = [request, request.interaction.message?.id];
      const { shown } = (await message.read()) ?? {};
      if (!id || shown?.channelId !== channelId || request.isOnPrivateMessage) return;
      const own = { id, via: { token, id: "@original" } };
      if (id !== (shown.messageId ?? id)) {
        if (sent && this.#givesWayTo(id, message, shown)) await this.#replace(message, shown, own, { revision });
        return;
      }
      if (sent) this.#tokens.set(message.name, { own, latest: token });
      // Answers can cross on their way, so this one may have put an older revision back.
      await message.save({ messageId: id, revision: sent ? revision : UNKNOWN });
    });
  }

  /** Where only tokens can edit, a pressed copy takes over if it is further down the chat, or the old one is out of reach. */
  #givesWayTo(pressedId: string, message: LiveMessage, shown: Shown): boolean {
    if (!shown.isAnswerOnly) return false;
    return BigInt(pressedId) > BigInt(shown.messageId ?? 0) || !isAlive(this.#reachOf(message, shown)?.via?.token);
  }

  /** Whether nothing more can be posted beside that message until someone presses a button. */
  awaitsPress(message: Pick<LiveMessage, "name">, channel: Channel): boolean {
    return channel.isAnswerOnly === true && !mayFollowUp(this.tokenOf(message, channel));
  }

  /** A token from the message's channel lets Pips post there even with no permission to. */
  noteToken({ name }: Pick<LiveMessage, "name">, latest: Token): void {
    this.#tokens.set(name, { ...this.#tokens.get(name), latest });
  }

  /** Where Pips can only answer, any command that it has answered lets it post what that command led to. */
  noteAnswer({ channelId, token }: Request): void {
    this.#channelTokens.set(channelId, token);
  }

  tokenOf({ name }: Pick<LiveMessage, "name">, { channelId }: Channel): Token | undefined {
    const own = this.#tokens.get(name)?.latest;
    return mayFollowUp(own) ? own : this.#channelTokens.get(channelId);
  }

  /** The language of a public message. */
  async sayIn(guildId: string, { locale }: Venue): Promise<Say> {
    return speakingInPublic(await this.languages.of(guildId), locale);
  }

  /** The permissions are stored too, as after a restart they are all that Pips knows of the channel. */
  async #markShown(message: LiveMessage, { shown, revision }: Subject): Promise<true> {
    const permissions = String(this.sender.permissions.of(shown));
    if (revision !== shown.revision || permissions !== shown.permissions) await message.save({ revision, permissions });
    return true;
  }

  async #post(message: LiveMessage, subject: Subject, payload: Payload): Promise<boolean> {
    const { shown, revision, isSilent } = subject;
    // Only a new message may have this flag.
    const body = isSilent ? { ...payload.body, flags: MessageFlags.SuppressNotifications } : payload.body;
    const purpose = `${message.name}:${shown.messageId}`;
    const posted = await this.sender
      .post(shown, this.tokenOf(message, shown), { ...payload, body }, purpose)
      .catch(async (error: unknown) => {
        if (!shown.isPostInDoubt) await message.save({ isPostInDoubt: true });
        throw error;
      });
    if (posted === "refused") return false;
    if (posted === "unconfirmed") return this.#markShown(message, subject);
    // Discord may have handed back the message of an earlier try, which shows the record as it was then.
    await this.#replace(message, shown, posted, { revision: shown.isPostInDoubt ? UNKNOWN : revision });
    return true;
  }

  async #replace(message: LiveMessage, shown: Shown, own: OwnMessage, change: Partial<Shown>): Promise<void> {
    const old = this.#reachOf(message, shown);
    this.#tokens.set(message.name, { own, latest: this.tokenOf(message, shown) });
    await message.save({ ...change, messageId: own.id, isPostInDoubt: undefined });
    if (old && old.id !== own.id) await this.sender.remove(shown, old);
  }

  #reachOf({ name }: LiveMessage, { messageId }: Shown): OwnMessage | undefined {
    const { own, withoutId } = this.#tokens.get(name) ?? {};
    return messageId === null ? withoutId : own?.id === messageId ? own : { id: messageId };
  }

  async #payloadOf(guildId: string, venue: Venue, render: Subject["render"]): Promise<Payload> {
    return this.sender.payloadFor(guildId, venue, render(await this.sayIn(guildId, venue)));
  }
}
