import {
  type APIGatewayBotInfo,
  type Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Status,
} from "discord.js";
import { asHostError, HostError } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { Shards } from "../../store/shards.ts";
import { rejectedToken } from "./client.ts";
import { startStep } from "./sign-in.ts";

/** Left unspent for the reconnections of processes that are already running. */
const SPARE_LOGINS = 50;
const LOGIN_SPACING_MS = 5000;

/** Discord resets the token of a bot that spends its daily logins, so no restart loop may reach the last ones. */
export function checkLoginsLeft({ session_start_limit: limit }: APIGatewayBotInfo, { ids }: Shards): void {
  if (limit.remaining >= ids.length + SPARE_LOGINS) return;
  throw new HostError(
    `Only ${limit.remaining} of Discord's ${limit.total} daily logins are left, and spending them all would reset the token.`,
    `Find what keeps restarting Pips. The count starts again in ${Math.ceil(limit.reset_after / 60_000)} minutes.`,
  );
}

export function isConnected({ ws }: Client): boolean {
  return ws.shards.size > 0 && ws.shards.every(({ status }) => status === Status.Ready);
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
  token: string,
  { count, ids }: Shards,
  log: Logger,
): Promise<{ failure: Promise<HostError> }> {
  Object.assign(client.options, { shardCount: count, shards: ids });
  client.on(Events.Error, (error) => log.error({ error }, "The Discord client failed"));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, "The gateway is back"));
  const failure = new Promise<HostError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code)));
    client.login(token).catch((error: unknown) => {
      resolve(asHostError(error, "Could not reach Discord's gateway", "Check the network, then start Pips again."));
    });
  });
  const firstShard = new Promise<void>((resolve) => client.ws.once(GatewayDispatchEvents.Ready, () => resolve()));
  // Discord lets a bot's shards in a few at a time, and other processes' shards may be ahead of ours.
  const queueMs = (count - ids.length) * LOGIN_SPACING_MS;
  const error = await startStep(
    client.rest.options.api,
    "join its gateway",
    Promise.race([firstShard, failure]),
    queueMs,
  );
  if (error) throw error;
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, "The gateway closed"));
  return { failure };
}
