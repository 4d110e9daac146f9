import { PermissionFlagsBits as Can, type GatewayGuildCreateDispatchData as Guild } from "discord.js";
import type { Channel } from "../../platform/basics/channel.ts";

/**
 * A server's system channel, with what the bot may do there. No interaction has told that yet, and the client caches no
 * members, so it is worked out from the roles and the channel's overwrites, in Discord's order.
 */
export function systemChannelOf(guild: Guild, botId: string): Channel | undefined {
  const channel = guild.system_channel_id && guild.channels.find(({ id }) => id === guild.system_channel_id);
  if (!channel) return undefined;
  const ownRoles = guild.members.find(({ user }) => user.id === botId)?.roles ?? [];
  // The server's id is that of @everyone.
  const roles = guild.roles.filter(({ id }) => id === guild.id || ownRoles.includes(id));
  let held = union(roles.map(({ permissions }) => permissions));
  if ((held & Can.Administrator) === 0n) {
    for (const ids of [[guild.id], ownRoles, [botId]]) {
      const overwrites = (channel.permission_overwrites ?? []).filter(({ id }) => ids.includes(id));
      held = (held & ~union(overwrites.map(({ deny }) => deny))) | union(overwrites.map(({ allow }) => allow));
    }
  }
  return { channelId: channel.id, permissions: String(held) };
}

function union(permissions: string[]): bigint {
  return permissions.reduce((all, one) => all | BigInt(one), 0n);
}
