import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIUser,
  PermissionFlagsBits as Can,
  InteractionContextType,
} from "discord.js";

/** Someone in one channel of one server, or in a direct message. */
export interface Member {
  id: string;
  name: string;
  /** In a direct message it is not sent, and is only a label. */
  guildId: string;
  /** Where they are, if not in a server that has added the bot. There, commands come from their own account. */
  where?: "direct message" | "chat with the bot" | "server without the bot";
  /** Where the bot is not: the id of the only person there who has added it. If there is none, everyone has. */
  addedBy?: string;
  channelId: string;
  /** A permission bit field, in decimal as Discord sends it. */
  permissions: string;
  roles: string[];
  bot?: boolean;
  /** The language of their Discord app. American English, if there is none. */
  locale?: string;
}

export function contextOf({ where }: Member): InteractionContextType {
  if (where === "chat with the bot") return InteractionContextType.BotDM;
  return where === "direct message" ? InteractionContextType.PrivateChannel : InteractionContextType.Guild;
}

export const hasAdded = ({ id, addedBy = id }: Member): boolean => addedBy === id;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** What a bot sends to make or edit a message. */
export interface MessageBody {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: Row[] | null;
  attachments?: { id: string | number; filename?: string; description?: string }[];
  allowed_mentions?: APIAllowedMentions;
  flags?: number;
  nonce?: string;
  enforce_nonce?: boolean;
}

export interface Upload {
  name: string;
  data: Buffer;
}

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  data: Buffer;
}

export interface Message {
  id: string;
  channelId: string;
  sentAt: number;
  edited: boolean;
  content: string;
  embeds: APIEmbed[];
  components: Row[];
  attachments: Attachment[];
  /** The one user who sees an ephemeral message; null when it is public. */
  onlyFor: string | null;
  /** True while it is a deferred reply's "thinking" placeholder. */
  loading: boolean;
  /** Who Discord would have notified: user ids, `&role` ids and `everyone`. */
  pings: string[];
  invocation: { userId: string; command: string } | null;
  /** Set on Discord's own "started a thread" notice, whose content is the thread's name. */
  startedThreadId?: string | undefined;
}

/** An error response, with Discord's status and JSON code. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    /** For 50035: which part was wrong. */
    readonly errors?: object,
  ) {
    super(message);
  }
}

export const BOT_USER: APIUser = {
  id: "100000000000000001",
  username: "Pips",
  discriminator: "0",
  global_name: null,
  avatar: null,
  bot: true,
};
export const APPLICATION_ID: string = BOT_USER.id;

export const PLAYER_PERMISSIONS: bigint = Can.ViewChannel | Can.SendMessages | Can.UseApplicationCommands;
export const MODERATOR_PERMISSIONS: bigint = PLAYER_PERMISSIONS | Can.ModerateMembers;
export const MANAGER_PERMISSIONS: bigint = MODERATOR_PERMISSIONS | Can.ManageGuild;
export const BOT_PERMISSIONS: bigint =
  Can.ViewChannel | Can.SendMessages | Can.SendMessagesInThreads | Can.EmbedLinks | Can.AttachFiles;

/** What Discord says that an application may do in a direct message. */
export const DIRECT_PERMISSIONS: bigint = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone;

let madeIds = 0n;

/** A new id, which tells the time of its making as Discord's do. */
export function snowflake(time: number = Date.now()): string {
  const id = BigInt(Math.floor(time) - 1_420_070_400_000) << 22n;
  madeIds = (madeIds + 1n) % 2n ** 22n;
  return String(id + madeIds);
}
