import {
  type APIApplication,
  type APIGatewayBotInfo,
  PermissionFlagsBits as Can,
  Client,
  DiscordAPIError,
  GatewayIntentBits,
  Options,
  type REST,
  Routes,
} from "discord.js";
import { asHostError, HostError } from "../../runtime/host-error.ts";
import { within } from "../../runtime/within.ts";
import { leanTransport } from "../messages/transport.ts";

const START_STEP_MS = 8000;
const NEEDED_PERMISSIONS = Can.ViewChannel | Can.SendMessages | Can.EmbedLinks | Can.AttachFiles;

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
    rest: { api: apiUrl, makeRequest: leanTransport(apiUrl) },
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

/** One step of starting. discord.js would retry for minutes; a host should hear within seconds. */
export async function startStep<Result>(
  rest: REST,
  purpose: string,
  step: Promise<Result>,
  extraMs = 0,
): Promise<Result> {
  try {
    return await within(START_STEP_MS + extraMs, step);
  } catch (error) {
    if (error instanceof DiscordAPIError) {
      if (error.status === 401) throw rejectedToken();
      throw new HostError(
        `Discord did not let Pips ${purpose} (status ${error.status}, code ${error.code}: ${error.message}).`,
        "Check that DISCORD_TOKEN is a bot's token, and that DISCORD_API_URL, if you set it, ends in /api.",
      );
    }
    throw asHostError(
      error,
      `Could not reach Discord at ${new URL(rest.options.api).host} to ${purpose}`,
      "Check the network, DISCORD_API_URL if you set it, and https://discordstatus.com; then start Pips again.",
    );
  }
}

export async function fetchIdentity(rest: REST): Promise<{ application: APIApplication; gateway: APIGatewayBotInfo }> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  if (!application.id || !gateway.url) throw new Error("the answer is not Discord's");
  if (application.interactions_endpoint_url) {
    throw new HostError(
      "This application has an Interactions Endpoint URL, so Discord would send Pips no commands.",
      "Clear that field on the application's General Information page, or give Pips an application of its own.",
    );
  }
  return { application, gateway };
}
