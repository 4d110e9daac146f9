import type { GatewayGuildCreateDispatchData as Guild } from "discord.js";
import type { ServersContext } from "../servers/index.ts";
import { systemChannelOf } from "./system-channel.ts";
import { greetingView } from "./views/menu.ts";

/** Posts the public menu in each server that adds the bot. Nothing is stored, so a restart cannot post it again. */
export function greetNewServers(context: ServersContext): object {
  context.arrivals.on("added", (guild) =>
    greet(context, guild).catch((error: unknown) =>
      context.log.warn({ error, guildId: guild.id }, "Could not post the menu in a new server"),
    ),
  );
  return {};
}

async function greet(context: ServersContext, guild: Guild): Promise<void> {
  const { client, applicationId, sender, liveMessages, commandIds } = context;
  const channel = systemChannelOf(guild, client.user?.id ?? applicationId);
  if (!channel) return;
  // What was heard before the bot was removed and added again is out of date.
  sender.permissions.note(channel);
  if (!sender.permissions.allowPosting(channel)) return;
  const venue = { ...channel, locale: guild.preferred_locale };
  await liveMessages.announce(guild.id, `welcome:${guild.joined_at}`, venue, (say) => greetingView(say, commandIds));
}
