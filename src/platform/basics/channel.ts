/** Where Pips posts something. */
export interface Channel {
  channelId: string;
  /** What the bot may do in that channel, as last seen. */
  permissions: string;
  /** A thread or a forum post. */
  isThread?: boolean;
}

/** Where someone asked for messages that Pips goes on to post by itself. */
export interface Venue extends Channel {
  /** That person's. */
  locale?: string;
}

export type PostingPermission = "ViewChannel" | "SendMessages" | "SendMessagesInThreads" | "EmbedLinks";
