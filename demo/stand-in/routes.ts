import { type APIApplicationCommand, PermissionFlagsBits as Can, InteractionType } from "discord.js";
import type { CallbackBody, Exchange } from "./exchange.ts";
import { checkCommands, invalid } from "./limits.ts";
import { wireMessage } from "./messages.ts";
import { APPLICATION_ID, ApiError, BOT_USER, type MessageBody, snowflake } from "./model.ts";
import type { Call, Route } from "./rest.ts";
import type { DiscordState } from "./state.ts";
import { threadRoutes } from "./threads.ts";

const APP = `/applications/${APPLICATION_ID}`;

function applicationRoutes(discord: DiscordState, gatewayUrl: string): Route[] {
  const overwrite = ({ body }: Call) => {
    checkCommands(body as Parameters<typeof checkCommands>[0]);
    const installs = discord.application.integration_types_config ?? { 0: {} };
    const wanted = (body as APIApplicationCommand[]).flatMap(({ integration_types: types = [] }) => types);
    if (wanted.some((type) => !(type in installs))) throw invalid("the application lacks that integration type");
    discord.commands = (body as APIApplicationCommand[]).map((command) => ({
      ...(asStored(command) as APIApplicationCommand),
      id: discord.commands.find(({ name }) => name === command.name)?.id ?? snowflake(),
      application_id: APPLICATION_ID,
      version: snowflake(),
      default_member_permissions: command.default_member_permissions ?? null,
      nsfw: false,
    }));
    return discord.commands;
  };
  const list = ({ query }: Call) =>
    query.get("with_localizations") === "true" ? discord.commands : withoutTranslations(discord.commands);
  const grants = (_: Call, guildId: string, commandId: string) => {
    const name = discord.commands.find(({ id }) => id === commandId)?.name;
    const permissions = discord.grants.get(`${guildId}/${name}`);
    if (!permissions) throw new ApiError(404, 10066, "Unknown application command permissions");
    return { id: commandId, application_id: APPLICATION_ID, guild_id: guildId, permissions };
  };
  const addEmoji = ({ body }: Call) => {
    const { name, image } = body as { name: string; image: string };
    const data = Buffer.from(image.split("base64,")[1] ?? "", "base64");
    if (!/^\w{2,32}$/.test(name)) throw invalid("emoji name");
    if (discord.emojis.some((emoji) => emoji.name === name)) throw invalid("that emoji name is taken");
    if (data.length === 0 || data.length > 256 * 1024) throw invalid("emoji image");
    const id = snowflake();
    discord.emojis.push({ id, name, data });
    return { id, name };
  };
  const gateway = () => ({
    url: gatewayUrl,
    shards: discord.advisedShards,
    session_start_limit: { total: 1000, remaining: discord.loginsLeft, reset_after: 3_600_000, max_concurrency: 16 },
  });
  return [
    ["GET", "/gateway/bot", gateway],
    [
      "GET",
      "(?:/oauth2)?/applications/@me",
      () => ({ id: APPLICATION_ID, name: BOT_USER.username, bot: BOT_USER, ...discord.application }),
    ],
    ["GET", `${APP}/commands`, list],
    ["PUT", `${APP}/commands`, overwrite],
    ["GET", `${APP}/guilds/*/commands/*/permissions`, grants],
    ["GET", `${APP}/emojis`, () => ({ items: discord.emojis.map(({ id, name }) => ({ id, name })) })],
    ["POST", `${APP}/emojis`, addEmoji],
  ];
}

/** Discord leaves out what is false or empty, so a bot cannot compare definitions to the letter. */
function asStored(command: object): object {
  const isDefault = (value: unknown) => value === false || (Array.isArray(value) && value.length === 0);
  return JSON.parse(JSON.stringify(command, (_, value) => (isDefault(value) ? undefined : value)));
}

function withoutTranslations(commands: object): object {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith("_localizations") ? undefined : value)));
}

function interactionRoutes(discord: DiscordState): Route[] {
  const find = (token: string, code: number): Exchange => {
    const exchange = discord.exchanges.get(token);
    if (!exchange) throw new ApiError(404, code, code === 10062 ? "Unknown interaction" : "Unknown Webhook");
    discord.refuseIfDeleted(exchange.member.channelId);
    return exchange;
  };
  const callback = async ({ body, uploads, query }: Call, id: string, token: string) => {
    const exchange = find(token, 10062);
    // Suggestions put nothing in the thread.
    if (exchange.type !== InteractionType.ApplicationCommandAutocomplete)
      discord.refuseIfLocked(exchange.member.channelId);
    const message = await exchange.acknowledge(body as CallbackBody, uploads, discord.slowCallbackMs);
    if (query.get("with_response") !== "true") return undefined;
    const resource = { type: (body as CallbackBody).type, message: message && wireMessage(message) };
    return { interaction: { id, response_message_id: message?.id }, resource };
  };
  const edit = ({ body, uploads }: Call, token: string, id: string) => {
    const exchange = find(token, 10015);
    discord.refuseIfArchived(exchange.member.channelId);
    return wireMessage(exchange.edit(id, body as MessageBody, uploads));
  };
  const followUp = ({ body, uploads }: Call, token: string) => {
    const exchange = find(token, 10015);
    discord.refuseIfLocked(exchange.member.channelId);
    return wireMessage(exchange.followUp(body as MessageBody, uploads));
  };
  const hook = `/webhooks/${APPLICATION_ID}/*`;
  return [
    ["POST", "/interactions/*/*/callback", callback],
    ["POST", hook, followUp],
    ["GET", `${hook}/messages/*`, (_, token, id) => wireMessage(find(token, 10015).get(id))],
    ["PATCH", `${hook}/messages/*`, edit],
    ["DELETE", `${hook}/messages/*`, (_, token, id) => find(token, 10015).delete(id)],
  ];
}

function channelRoutes(discord: DiscordState): Route[] {
  const check = ({ body, uploads }: Call, channelId: string, needed: bigint): void => {
    const embeds = (body as MessageBody | undefined)?.embeds?.length ? Can.EmbedLinks : 0n;
    discord.checkAccess(channelId, needed | embeds | (uploads.length > 0 ? Can.AttachFiles : 0n));
  };
  const existing = (call: Call, channelId: string, id: string): string => {
    check(call, channelId, 0n);
    const message = discord.messages.get(id);
    if (message.onlyFor || message.channelId !== channelId) throw new ApiError(404, 10008, "Unknown Message");
    return id;
  };
  const post = (call: Call, channelId: string) => {
    check(call, channelId, discord.threads.has(channelId) ? Can.SendMessagesInThreads : Can.SendMessages);
    discord.refuseIfLocked(channelId);
    discord.archivedThreads.delete(channelId);
    return wireMessage(discord.messages.create({ channelId, userId: null }, call.body as MessageBody, call.uploads));
  };
  const edit = (call: Call, channelId: string, id: string) => {
    discord.refuseIfArchived(channelId);
    return wireMessage(discord.messages.edit(existing(call, channelId, id), call.body as MessageBody, call.uploads));
  };
  return [
    ["POST", "/channels/*/messages", post],
    ["PATCH", "/channels/*/messages/*", edit],
    ["DELETE", "/channels/*/messages/*", (call, channel, id) => discord.messages.delete(existing(call, channel, id))],
  ];
}

export function routes(discord: DiscordState, gatewayUrl: string): Route[] {
  return [
    ...interactionRoutes(discord),
    ...channelRoutes(discord),
    ...threadRoutes(discord),
    ...applicationRoutes(discord, gatewayUrl),
  ];
}
