import { PermissionFlagsBits as Can, Client, GatewayIntentBits, Options } from "discord.js";
import { HostError } from "../../runtime/host-error.ts";

const NEEDED_PERMISSIONS =
  Can.ViewChannel | Can.SendMessages | Can.SendMessagesInThreads | Can.EmbedLinks | Can.AttachFiles;

/** Handlers read only the interaction's own payload, so these would fill for nothing. */
const UNUSED_CACHES = [
  ...["UserManager", "GuildMemberManager", "MessageManager", "GuildMessageManager", "ThreadManager"],
  ...["GuildEmojiManager", "GuildStickerManager", "GuildScheduledEventManager", "StageInstanceManager"],
  ...["PresenceManager", "VoiceStateManager", "ReactionManager", "EntitlementManager"],
];

export function createClient({ token, apiUrl }: { token: string; apiUrl: string }): Client {
  // discord.js would read these itself, and throw on an empty one. Ours are given at login.
  for (const name of ["SHARDS", "SHARD_COUNT"]) delete process.env[name];
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: apiUrl },
    makeCache: Options.cacheWithLimits(Object.fromEntries(UNUSED_CACHES.map((name) => [name, 0]))),
  });
  // The router reads the raw event. Left on, this would build a user, a member and a message for each, for nobody.
  Reflect.get(client, "actions").InteractionCreate.handle = (): void => {};
  client.rest.setToken(token);
  return client;
}

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${NEEDED_PERMISSIONS}`;
}

export function rejectedToken(): HostError {
  return new HostError(
    "Discord rejected DISCORD_TOKEN.",
    "On your application's Bot page at https://discord.com/developers/applications, press Reset Token and put the new one in .env.",
  );
}
