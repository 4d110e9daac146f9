import { PermissionFlagsBits as Can, Client, GatewayIntentBits } from "discord.js";
import { HostError } from "../../runtime/host-error.ts";

const NEEDED_PERMISSIONS =
  Can.ViewChannel | Can.SendMessages | Can.SendMessagesInThreads | Can.EmbedLinks | Can.AttachFiles;

export function createClient(): Client {
  // discord.js would read these itself, and throw on an empty one. Ours are given at login.
  for (const name of ["SHARDS", "SHARD_COUNT"]) delete process.env[name];
  const client = new Client({ intents: [GatewayIntentBits.Guilds], waitGuildTimeout: 0 });
  // Pips reads the raw events of `client.ws`. This step would go on to build and cache every server, channel and role.
  Object.assign(client.ws, { handlePacket: () => true });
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
