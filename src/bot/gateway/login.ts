import {
  type APIGatewayBotInfo,
  type Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Routes,
  SimpleIdentifyThrottler,
  SimpleShardingStrategy,
  Status,
  type WebSocketOptions,
} from "discord.js";
import { asHostError, HostError } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { Shards } from "../../store/shards.ts";
import type { DiscordApi } from "../messages/api.ts";
import { rejectedToken } from "./client.ts";
import { LoginBudget } from "./login-budget.ts";
import { startStep } from "./sign-in.ts";
import { logTroubles } from "./troubles.ts";

const LOGIN_SPACING_MS = 5000;

/** A shard takes commands from READY on, while its servers are still arriving. */
const CONNECTED = [Status.WaitingForGuilds, Status.Ready];

export interface Login {
  token: string;
  shards: Shards;
  /** What `/gateway/bot` said at the start. */
  gateway: APIGatewayBotInfo;
}

export function isConnected({ ws }: Client): boolean {
  return ws.shards.size > 0 && ws.shards.every(({ status }) => CONNECTED.includes(status));
}

function closedForGood(code: number): HostError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return rejectedToken();
  const isAboutShards = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  return new HostError(
    `Discord closed the gateway for good, with code ${code} (${GatewayCloseCodes[code]}).`,
    isAboutShards ? "Raise SHARD_COUNT, or unset it to follow Discord's advice." : "Upgrade Pips.",
  );
}

/** Resolves once the first shard is in. `failure` resolves if the gateway is ever lost for good. */
export async function logIn(
  client: Client,
  api: DiscordApi,
  { token, shards, gateway }: Login,
  log: Logger,
): Promise<{ failure: Promise<HostError> }> {
  const { count, ids } = shards;
  const askDiscord = async () => (await api.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const spacing = new SimpleIdentifyThrottler(gateway.session_start_limit.max_concurrency);
  const ws: WebSocketOptions = {
    ...client.options.ws,
    buildIdentifyThrottler: () => new LoginBudget(shards, askDiscord, spacing, log),
    buildStrategy(sockets) {
      // discord.js would ask again with its own REST client, which retries some 429s for ever.
      sockets.fetchGatewayInformation = async () => gateway;
      logTroubles(client, sockets, log);
      return new SimpleShardingStrategy(sockets);
    },
  };
  Object.assign(client.options, { shardCount: count, shards: ids, ws });
  client.on(Events.Error, (error) => log.error({ error }, "The Discord client failed"));
  const failure = new Promise<HostError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code)));
    client.login(token).catch((error: unknown) => {
      resolve(asHostError(error, "Could not reach Discord's gateway", "Check the network, then start Pips again."));
    });
  });
  const firstShard = new Promise<void>((resolve) => client.ws.once(GatewayDispatchEvents.Ready, () => resolve()));
  // Discord lets a bot's shards in a few at a time, and other processes' shards may be ahead of ours.
  const queueMs = (count - ids.length) * LOGIN_SPACING_MS;
  const error = await startStep(api.url, "join its gateway", Promise.race([firstShard, failure]), queueMs);
  if (error) throw error;
  return { failure };
}
