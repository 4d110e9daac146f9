import { createHash } from "node:crypto";
import {
  type APIMessage,
  PermissionFlagsBits as Can,
  ChannelType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import type { Channel } from "../../basics/channel.ts";
import type { Painter } from "../../pictures/painter.ts";
import type { Clock } from "../../runtime/clock.ts";
import { codeOf } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { Reply } from "../../views/reply.ts";
import type { DiscordApi } from "../api/api.ts";
import { timeOfId } from "../api/discord-clock.ts";
import { ApiRefusal, GIVE_PERMISSIONS, Undelivered } from "../api/errors.ts";
import type { Payload } from "./payload.ts";
import { LATE_PICTURE_MS, payloadOf } from "./payload.ts";
import { ChannelPermissions } from "./permissions.ts";

/** A minute short of Discord's fifteen. */
const TOKEN_LIFE_MS = 14 * 60_000;
/** Discord's limit for a token from a channel that the bot is not in. */
const MOST_FOLLOW_UPS = 5;
const NONCE_LENGTH = 25;
/** If a thread takes longer than this to make, the table is played in the channel. */
const THREAD_WITHIN_MS = 5000;
const DEAD_TOKEN: unknown[] = [RESTJSONErrorCodes.UnknownWebhook, RESTJSONErrorCodes.InvalidWebhookToken];

/** An interaction's token, with which the bot can post and edit even where it has no permissions. */
export interface Token {
  applicationId: string;
  text: string;
  /** By Discord's clock. */
  expiresAt: number;
  clock: Clock;
  followUpsLeft: number;
}

/** A message of ours. `via` is a token that can edit it, and its id for that token. */
export interface OwnMessage {
  id: string;
  via?: { token: Token; id: string };
}

/** A message, and how long it may wait for rate limits and further tries. */
type Sending = Payload & { withinMs?: number };

export function tokenOf(
  { id, application_id: applicationId, token: text }: { id: string; application_id: string; token: string },
  { isAnswerOnly }: Pick<Channel, "isAnswerOnly">,
  clock: Clock,
): Token {
  const followUpsLeft = isAnswerOnly ? MOST_FOLLOW_UPS : Number.POSITIVE_INFINITY;
  return { applicationId, text, expiresAt: timeOfId(id) + TOKEN_LIFE_MS, clock, followUpsLeft };
}

export function isAlive(token: Token | undefined): token is Token {
  return token !== undefined && token.clock.now() < token.expiresAt;
}

export function mayFollowUp(token: Token | undefined): token is Token {
  return isAlive(token) && token.followUpsLeft > 0;
}

/** Gives Discord's "no", which is final, and throws a fault, which is worth another try. */
async function orRefusal(call: Promise<unknown>): Promise<APIMessage | ApiRefusal> {
  try {
    return (await call) as APIMessage;
  } catch (error) {
    // A 401 with no code is about the bot's token. If that lasts, the gateway ends Pips.
    if (error instanceof ApiRefusal && (error.status !== 401 || error.code)) return error;
    throw error;
  }
}

/** Sends every message that is not an interaction's answer, either with a token or as the bot in the channel. */
export class Sender {
  readonly permissions = new ChannelPermissions();

  constructor(
    private readonly api: DiscordApi,
    private readonly painter: Painter,
    private readonly log: Logger,
  ) {}

  wasHeldWithin({ channelId }: Channel, ms: number): boolean {
    return this.api.heldChannels.wasHeldWithin(channelId, ms);
  }

  /** A reply as it can be shown in that channel. */
  payloadFor(guildId: string, channel: Channel, reply: Reply): Promise<Payload> {
    return payloadOf(reply, this.permissions.of(channel), this.painter, guildId, LATE_PICTURE_MS);
  }

  /** The message that `token` knows as `id`, with its real id. */
  async find(token: Token, id: string): Promise<OwnMessage | undefined> {
    const route = Routes.webhookMessage(token.applicationId, token.text, id);
    const found = await orRefusal(this.api.get(route));
    return found instanceof ApiRefusal ? undefined : { id: found.id, via: { token, id } };
  }

  /**
   * Posts that have the same `purpose` make one message in a channel. A token has no such safeguard, so a post by token
   * that may have landed is "unconfirmed", and must not be tried again.
   */
  async post(
    channel: Channel,
    token: Token | undefined,
    sending: Sending,
    purpose: string,
  ): Promise<OwnMessage | "refused" | "unconfirmed"> {
    // Pips learns of a new permission only from a command, so with no token it tries the channel all the same.
    if (!channel.isAnswerOnly && (this.permissions.allowPosting(channel) || !isAlive(token))) {
      const nonce = createHash("sha256").update(`${channel.channelId}:${purpose}`).digest("hex").slice(0, NONCE_LENGTH);
      const route = Routes.channelMessages(channel.channelId);
      const posted = await orRefusal(this.api.post(route, { ...sending, body: { ...sending.body, nonce } }));
      if (!(posted instanceof ApiRefusal)) {
        this.permissions.notePosted(channel);
        return { id: posted.id };
      }
    }
    if (!mayFollowUp(token)) return "refused";
    token.followUpsLeft -= 1;
    try {
      const posted = await orRefusal(this.api.post(Routes.webhook(token.applicationId, token.text), sending));
      if (DEAD_TOKEN.includes(codeOf(posted))) token.expiresAt = 0;
      return posted instanceof ApiRefusal ? "refused" : { id: posted.id, via: { token, id: posted.id } };
    } catch (error) {
      if (error instanceof Undelivered && error.mayHaveLanded) return "unconfirmed";
      token.followUpsLeft += 1;
      throw error;
    }
  }

  /** Gives false if the message is gone or out of reach. A private message has no channel. */
  edit(channel: Channel | undefined, message: OwnMessage, sending: Sending): Promise<boolean> {
    return this.#reach(channel, message, (route) => this.api.patch(route, sending));
  }

  remove(channel: Channel | undefined, message: OwnMessage): Promise<boolean> {
    return this.#reach(channel, message, (route) => this.api.delete(route));
  }

  /** A public thread in that channel, or nothing if Pips may not make or use one, or Discord refuses. */
  async openThread(parent: Channel, name: string): Promise<Channel | undefined> {
    const needed = Can.ViewChannel | Can.CreatePublicThreads | Can.SendMessagesInThreads;
    if (parent.isThread || !this.permissions.allow(parent, needed)) return undefined;
    const body = { name, type: ChannelType.PublicThread, auto_archive_duration: ThreadAutoArchiveDuration.OneHour };
    const made = await orRefusal(this.api.post(Routes.threads(parent.channelId), { body, withinMs: THREAD_WITHIN_MS }));
    if (made instanceof ApiRefusal) return undefined;
    return { channelId: made.id, permissions: String(this.permissions.of(parent)), isThread: true };
  }

  async archive({ channelId }: Channel): Promise<void> {
    await orRefusal(this.api.patch(Routes.channel(channelId), { body: { archived: true } }));
  }

  // The token comes first: its calls do not count against the bot's global rate limit.
  async #reach(
    channel: Channel | undefined,
    { id, via }: OwnMessage,
    call: (route: `/${string}`) => Promise<unknown>,
  ): Promise<boolean> {
    if (via && isAlive(via.token)) {
      const byToken = await orRefusal(call(Routes.webhookMessage(via.token.applicationId, via.token.text, via.id)));
      if (!(byToken instanceof ApiRefusal)) return true;
      if (byToken.code === RESTJSONErrorCodes.UnknownMessage) return false;
      if (DEAD_TOKEN.includes(byToken.code)) via.token.expiresAt = 0;
    }
    if (!channel || channel.isAnswerOnly) return false;
    if (!this.permissions.allow(channel, Can.ViewChannel)) {
      this.log.info({ channelId: channel.channelId }, `A message is out of Pips's reach; ${GIVE_PERMISSIONS}`);
      return false;
    }
    const route = Routes.channelMessage(channel.channelId, id);
    let byChannel = await orRefusal(call(route));
    if (codeOf(byChannel) === RESTJSONErrorCodes.InvalidActionOnArchivedThread && (await this.#unarchive(channel)))
      byChannel = await orRefusal(call(route));
    return !(byChannel instanceof ApiRefusal);
  }

  /** Nothing in an archived thread can be edited. A post opens it again, and needs no further permission. */
  async #unarchive({ channelId }: Channel): Promise<boolean> {
    const body = { content: "…", flags: MessageFlags.SuppressNotifications };
    const posted = await orRefusal(this.api.post(Routes.channelMessages(channelId), { body }));
    if (posted instanceof ApiRefusal) return false;
    await this.api.delete(Routes.channelMessage(channelId, posted.id), { withinMs: 60_000 }).catch(() => {});
    return true;
  }
}
