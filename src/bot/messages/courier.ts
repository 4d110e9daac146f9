import {
  type APIMessage,
  PermissionFlagsBits as Can,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Channel } from "../../store/records/tables.ts";
import type { Request } from "../interactions/request.ts";
import { mayDo, type Payload } from "./payload.ts";

/** A minute short of Discord's fifteen. */
const TOKEN_LIFE_MS = 14 * 60_000;
const DEAD_TOKEN: unknown[] = [RESTJSONErrorCodes.UnknownWebhook, RESTJSONErrorCodes.InvalidWebhookToken];

/** An interaction's token, with which the bot can post and edit even where it has no permissions. */
export interface Token {
  applicationId: string;
  text: string;
  expiresAt: number;
}

/** A message of ours. `via` is a token that can edit it, and its id for that token. */
export interface Post {
  id: string;
  via?: { token: Token; id: string };
}

export function tokenOf({ interaction, age }: Request): Token {
  return {
    applicationId: interaction.application_id,
    text: interaction.token,
    expiresAt: performance.now() - age + TOKEN_LIFE_MS,
  };
}

export function whereIs({ channelId, botPermissions }: Request): Channel {
  return { channelId, permissions: String(botPermissions) };
}

function isAlive(token: Token | undefined): token is Token {
  return token !== undefined && performance.now() < token.expiresAt;
}

/** Discord's "no", which is final, as opposed to a fault that is worth another try. */
function ifRefused(error: unknown): DiscordAPIError {
  if (error instanceof DiscordAPIError) return error;
  throw error;
}

/** Sends a table's messages by whichever way is open: an interaction's token, or the bot's place in the channel. */
export class Courier {
  constructor(private readonly rest: REST) {}

  /** The message that `token` knows as `id`, with its real id. */
  async find(token: Token, id: string): Promise<Post | undefined> {
    const message = await this.rest
      .get(Routes.webhookMessage(token.applicationId, token.text, id), { auth: false })
      .catch(ifRefused);
    return message instanceof DiscordAPIError ? undefined : { id: (message as APIMessage).id, via: { token, id } };
  }

  async post(
    { channelId, permissions }: Channel,
    token: Token | undefined,
    payload: Payload,
  ): Promise<Post | undefined> {
    if (mayDo(BigInt(permissions), Can.ViewChannel | Can.SendMessages)) {
      const message = await this.rest.post(Routes.channelMessages(channelId), payload).catch(ifRefused);
      if (!(message instanceof DiscordAPIError)) return { id: (message as APIMessage).id };
    }
    if (!isAlive(token)) return undefined;
    const message = await this.rest
      .post(Routes.webhook(token.applicationId, token.text), { ...payload, auth: false })
      .catch(ifRefused);
    if (message instanceof DiscordAPIError) return undefined;
    const { id } = message as APIMessage;
    return { id, via: { token, id } };
  }

  /** Gives false if the message is gone or out of reach. */
  edit(channel: Channel | undefined, post: Post, payload: Payload): Promise<boolean> {
    return this.#reach(channel, post, (route, auth) => this.rest.patch(route, { ...payload, auth }));
  }

  remove(channel: Channel, post: Post): Promise<boolean> {
    return this.#reach(channel, post, (route, auth) => this.rest.delete(route, { auth }));
  }

  // The token comes first: its calls do not count against the bot's global rate limit.
  async #reach(
    channel: Channel | undefined,
    { id, via }: Post,
    call: (route: `/${string}`, auth: boolean) => Promise<unknown>,
  ): Promise<boolean> {
    if (via && isAlive(via.token)) {
      const outcome = await call(Routes.webhookMessage(via.token.applicationId, via.token.text, via.id), false).catch(
        ifRefused,
      );
      if (!(outcome instanceof DiscordAPIError)) return true;
      if (outcome.code === RESTJSONErrorCodes.UnknownMessage) return false;
      if (DEAD_TOKEN.includes(outcome.code)) via.token.expiresAt = 0;
    }
    if (!channel || !mayDo(BigInt(channel.permissions), Can.ViewChannel)) return false;
    return !(
      (await call(Routes.channelMessage(channel.channelId, id), true).catch(ifRefused)) instanceof DiscordAPIError
    );
  }
}
