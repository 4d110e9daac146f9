/** Where Pips posts something. */
export interface Channel {
  channelId: string;
  /** What the bot may do in that channel, as last seen. */
  permissions: string;
  /** Whether the channel is a thread or a forum post. */
  isThread?: boolean;
  /** The bot is not in that channel, and can reach it only with the token of a command or a press. */
  isAnswerOnly?: boolean;
}

/** Where someone asked for messages that Pips goes on to post by itself. */
export interface Venue extends Channel {
  /** The locale of the person who asked. */
  locale?: string;
}

export type PostingPermission = "ViewChannel" | "SendMessages" | "SendMessagesInThreads" | "EmbedLinks";
