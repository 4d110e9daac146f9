import type { APIApplication, APIApplicationCommand, APIApplicationCommandPermission } from "discord.js";
import type { Exchange } from "./exchange.ts";
import { Messages } from "./messages.ts";
import { BOT_PERMISSIONS } from "./model.ts";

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
  /** What the Developer Portal has set, beyond the defaults. */
  application: Partial<APIApplication> = {};
  commands: APIApplicationCommand[] = [];
  advisedShards = 1;
  loginsLeft = 1000;

  botPermissionsIn(channelId: string): bigint {
    return this.botPermissions.get(channelId) ?? BOT_PERMISSIONS;
  }
}
