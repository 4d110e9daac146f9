import {
  type APIApplication,
  type APIApplicationCommand,
  type APIApplicationCommandPermission,
  PermissionFlagsBits as Can,
  ChannelType,
} from "discord.js";
import type { Exchange } from "./exchange.ts";
import { Messages } from "./messages.ts";
import { ApiError, BOT_PERMISSIONS, DIRECT_PERMISSIONS } from "./model.ts";

const threadIsArchived = (): ApiError => new ApiError(400, 50083, "Thread is archived");

/** What Discord holds, which its routes read and change. */
export class DiscordState {
  readonly messages: Messages = new Messages();
  /** By interaction token. */
  readonly exchanges = new Map<string, Exchange>();
  readonly emojis: { id: string; name: string; data: Buffer }[] = [];
  /** What admins set under Integrations, by `guildId/commandName`. */
  readonly grants = new Map<string, APIApplicationCommandPermission[]>();
  /** The bot's permissions in the channels where they are not the usual ones. */
  readonly botPermissions = new Map<string, bigint>();
  /** The channels that are threads or forum posts. */
  readonly threads: Set<string> = new Set();
  /** Those of them that are archived. A post or a command opens one again. */
  readonly archivedThreads: Set<string> = new Set();
  /** Those that a moderator has locked. They take no answer, post or edit. */
  readonly lockedThreads: Set<string> = new Set();
  readonly privateThreads: Set<string> = new Set();
  /** The threads that the bot made, by id. */
  readonly madeThreads = new Map<string, { parentId: string; name: string }>();
  readonly #deletedThreads = new Set<string>();
  /** With this many open, a new thread is refused with 160006. */
  mostActiveThreads = 1000;
  /** How long each callback takes to finish, once Discord has accepted it. */
  slowCallbackMs = 0;
  /** What the Developer Portal has set, beyond the defaults. */
  application: Partial<APIApplication> = { integration_types_config: { 0: {}, 1: {} } };
  /** The channels that the bot is not in, which it can reach only by an interaction's token. */
  readonly channelsWithoutBot = new Set<string>();
  commands: APIApplicationCommand[] = [];
  advisedShards = 1;
  loginsLeft = 1000;

  botPermissionsIn(channelId: string): bigint {
    if (this.channelsWithoutBot.has(channelId)) return DIRECT_PERMISSIONS;
    return this.botPermissions.get(this.madeThreads.get(channelId)?.parentId ?? channelId) ?? BOT_PERMISSIONS;
  }

  /** Deletes a thread and its messages, as a moderator would. */
  deleteThread(id: string): void {
    for (const known of [this.threads, this.archivedThreads, this.lockedThreads, this.privateThreads, this.madeThreads])
      known.delete(id);
    this.#deletedThreads.add(id);
    for (const message of this.messages.all()) if (message.channelId === id) this.messages.delete(message.id);
  }

  /** Refuses a call to a channel that is gone, or in which the bot lacks what is needed. */
  checkAccess(channelId: string, needed: bigint): void {
    this.refuseIfDeleted(channelId);
    const held = this.botPermissionsIn(channelId);
    if (!(held & Can.ViewChannel)) throw new ApiError(403, 50001, "Missing Access");
    if ((held & needed) !== needed) throw new ApiError(403, 50013, "Missing Permissions");
  }

  refuseIfDeleted(channelId: string): void {
    if (this.#deletedThreads.has(channelId)) throw new ApiError(404, 10003, "Unknown Channel");
  }

  refuseIfArchived(channelId: string): void {
    this.refuseIfLocked(channelId);
    if (this.archivedThreads.has(channelId)) throw threadIsArchived();
  }

  refuseIfLocked(channelId: string): void {
    if (this.lockedThreads.has(channelId)) throw threadIsArchived();
  }

  /** A channel or thread as Discord's API gives it. */
  wireChannel(id: string): object {
    const made = this.madeThreads.get(id);
    const threadType = this.privateThreads.has(id) ? ChannelType.PrivateThread : ChannelType.PublicThread;
    const type = this.threads.has(id) ? threadType : ChannelType.GuildText;
    return { id, type, name: made?.name ?? "games", parent_id: made?.parentId };
  }
}
