import { type APIBaseInteraction, ApplicationIntegrationType as Install } from "discord.js";
import { directMessageId } from "../../store/shards.ts";

/** Where a command was used, told by what Pips may do there. */
export interface Place {
  /** The id under which its records are kept. With none, no game can be played there. */
  id: string | undefined;
  /** Pips cannot post or edit there by itself. */
  isAnswerOnly: boolean;
  /** It has moderators, and so `/pots` and tournaments. */
  hasModerators: boolean;
}

type Origin = Pick<APIBaseInteraction<never, never>, "guild_id" | "channel" | "authorizing_integration_owners">;

/** A server that has added Pips, one where only a member has, or a direct message. */
export function placeFrom(
  { guild_id: guildId, channel, authorizing_integration_owners: owners = {} }: Origin,
  isOpenToAccounts: boolean,
): Place {
  const isOnlyOnAccount = Install.UserInstall in owners && !(Install.GuildInstall in owners);
  if (guildId && !isOnlyOnAccount) return { id: guildId, isAnswerOnly: false, hasModerators: true };
  const id = !guildId && channel && isOpenToAccounts ? directMessageId(channel.id) : undefined;
  return { id, isAnswerOnly: true, hasModerators: false };
}
