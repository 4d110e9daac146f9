// Where an interaction comes from, as Discord tells it.

import {
  type APIApplicationCommand,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from "discord.js";
import { contextOf, hasAdded, type Member } from "./model.ts";
import { wireMember, wireUser } from "./options.ts";
import type { DiscordState } from "./state.ts";

/** Whether Discord's app lists that command for them there. */
export function isOffered({ contexts, integration_types: installs }: APIApplicationCommand, member: Member): boolean {
  const needsAccount = member.where !== undefined && member.where !== "chat with the bot";
  if (needsAccount && !(hasAdded(member) && installs?.includes(ApplicationIntegrationType.UserInstall))) return false;
  return contexts?.includes(contextOf(member)) ?? true;
}

export function wireOrigin(discord: DiscordState, member: Member): object {
  const [{ guildId, channelId, where }, context, user] = [member, contextOf(member), wireUser(member)];
  const emojis = context === InteractionContextType.BotDM ? PermissionFlagsBits.UseExternalEmojis : 0n;
  const common = {
    context,
    channel_id: channelId,
    app_permissions: String(discord.botPermissionsIn(channelId) | emojis),
    authorizing_integration_owners: where ? { 1: member.addedBy ?? member.id } : { 0: guildId },
  };
  if (context !== InteractionContextType.Guild)
    return { ...common, user, channel: { id: channelId, type: ChannelType.DM } };
  const channel = { ...discord.wireChannel(channelId), guild_id: guildId };
  return { ...common, guild_id: guildId, channel, member: { ...wireMember(member), user } };
}
