/** Where Pips posts something. */
export interface Channel {
  channelId: string;
  /** What the bot may do in that channel, as last seen. */
  permissions: string;
  /** A thread or a forum post. */
  isThread?: boolean;
}
