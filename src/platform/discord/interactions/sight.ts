import { PermissionFlagsBits as Can, type Client } from "discord.js";
import type { Request } from "./request.ts";

/** Whether the asker can surely see a channel. Of a thread, or a channel that the client has not been told of, it cannot say. */
export function canSee(client: Client, { interaction, guildId, channelId, user }: Request, otherId: string): boolean {
  if (otherId === channelId) return true;
  const channel = client.guilds.cache.get(guildId)?.channels.cache.get(otherId);
  if (!channel || channel.isThread()) return false;
  const roles = interaction.member?.roles ?? [];
  const isDenied = [user.id, ...roles].some((id) =>
    channel.permissionOverwrites.cache.get(id)?.deny.has(Can.ViewChannel),
  );
  // No member is cached, so it goes by their roles. The server's id is that of @everyone.
  return !isDenied && [guildId, ...roles].some((id) => channel.permissionsFor(id)?.has(Can.ViewChannel));
}
