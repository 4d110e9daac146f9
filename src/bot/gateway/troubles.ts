import {
  type Client,
  CloseCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type SimpleShardingStrategy,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { messageOf } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";

/** The manager of the sockets, beneath `client.ws`. discord.js has another class of the same name. */
type Sockets = ConstructorParameters<typeof SimpleShardingStrategy>[0];

const REPEAT_AFTER_MS = 60_000;

/** discord.js tells of these only in its debugging text. */
const CAUSES_IN_DEBUG_TEXT = Object.entries({
  "Invalid session;": "Discord said that the session is invalid",
  "Told to reconnect": "Discord asked Pips to reconnect",
  "Got disconnected by Discord": "Closed with code 1000",
  "Zombie connection": "Discord stopped answering heartbeats",
  "due to a network error": "The connection was refused, reset or timed out",
});

function closeCause(code: number): string {
  const name = code === 1006 ? "the connection was lost" : GatewayCloseCodes[code];
  return name ? `Closed with code ${code} (${name})` : `Closed with code ${code}`;
}

/** Logs why a shard lost the gateway, each cause at most once a minute, and then that it is back. */
export function logTroubles(client: Client, sockets: Sockets, log: Logger): void {
  const lately = new LRUCache<string, true>({ max: 1000, ttl: REPEAT_AFTER_MS });
  const reportedDown = new Set<number>();

  function report(shard: number, cause: string): void {
    if (lately.has(`${shard} ${cause}`)) return;
    lately.set(`${shard} ${cause}`, true);
    reportedDown.add(shard);
    log.warn({ shard, cause }, "The gateway closed");
  }

  client.on(Events.ShardError, (error, shard) => report(shard, messageOf(error)));
  sockets.on("closed", ({ code, shardId }: { code: number; shardId: number }) => {
    // discord.js closes with its own two codes, for a cause that it gives in words.
    if (!(code in CloseCodes)) report(shardId, closeCause(code));
  });
  sockets.on("debug", ({ message, shardId }: { message: string; shardId: number }) => {
    for (const [text, cause] of CAUSES_IN_DEBUG_TEXT) if (message.includes(text)) report(shardId, cause);
  });
  for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
    client.ws.on(event, (_, shard) => {
      if (reportedDown.delete(shard)) log.info({ shard }, "The gateway is back");
    });
  }
}
