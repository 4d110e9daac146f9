import {
  type APIGatewayBotInfo,
  Client,
  CloseCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Routes,
  SimpleIdentifyThrottler,
  SimpleShardingStrategy,
  Status,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { asHostError, HostError, messageOf } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { Shards } from "../../store/shards.ts";
import type { DiscordApi } from "../api/api.ts";
import { LoginBudget } from "./login-budget.ts";
import { rejectedToken, startStep } from "./sign-in.ts";

const LOGIN_SPACING_MS = 5000;
/** A shard takes commands from READY on, while its servers are still arriving. */
const CONNECTED = [Status.WaitingForGuilds, Status.Ready];
/** The codes that are not Discord's own. */
const CLOSE_CAUSES: Record<number, string> = {
  [CloseCodes.Normal]: "the session is invalid or has ended",
  [CloseCodes.Resuming]: "Discord asked for a new connection, or stopped answering",
  1006: "the connection was refused or lost",
};

/** Wraps discord.js's client, keeps it within Discord's daily limit on logins, and logs its troubles in plain words. */
export class Gateway {
  readonly client: Client;
  /** Each cause is logged at most once a minute. */
  readonly #latelyLogged = new LRUCache<string, true>({ max: 1000, ttl: 60_000 });
  readonly #loggedAsDown = new Set<number>();
  #isClosing = false;

  constructor(
    private readonly api: DiscordApi,
    private readonly shards: Shards,
    { session_start_limit }: APIGatewayBotInfo,
    private readonly log: Logger,
  ) {
    // discord.js would read these itself, and throw on an empty one.
    for (const name of ["SHARDS", "SHARD_COUNT"]) delete process.env[name];
    const askDiscord = async () => (await api.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const spacing = new SimpleIdentifyThrottler(session_start_limit.max_concurrency);
    this.client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: shards.ids,
      shardCount: shards.count,
      waitGuildTimeout: 0,
      // These caches would grow with every player.
      makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
      // This REST client only asks for the gateway's address. It may wait out that route's rate limit, but not a ban.
      rest: { api: api.url, rejectOnRateLimit: ({ limit }) => !Number.isFinite(limit) },
      ws: {
        buildIdentifyThrottler: () => new LoginBudget(shards, askDiscord, spacing, log),
        buildStrategy: (sockets) => {
          // The client's own events leave out the close code, unless it is a fatal one.
          sockets.on("closed", ({ code, shardId }: { code: number; shardId: number }) =>
            this.#logTrouble(shardId, describeClose(code)),
          );
          return new SimpleShardingStrategy(sockets);
        },
      },
    });
    this.client.on(Events.Error, (error) => log.error({ error }, "The Discord client failed"));
    this.client.on(Events.ShardError, (error, shard) => this.#logTrouble(shard, messageOf(error)));
    for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
      this.client.ws.on(event, (_, shard) => {
        if (this.#loggedAsDown.delete(shard)) log.info({ shard }, "The gateway is back");
      });
    }
  }

  get isConnected(): boolean {
    const { shards } = this.client.ws;
    return shards.size > 0 && shards.every(({ status }) => CONNECTED.includes(status));
  }

  /** Resolves once the first shard is in. `failure` resolves if the gateway is ever lost for good. */
  async logIn(token: string): Promise<{ failure: Promise<HostError> }> {
    const { client, shards } = this;
    // The client's own call counts towards the bot's limit too.
    await this.api.globalLimit.take(performance.now() + LOGIN_SPACING_MS);
    const failure = new Promise<HostError>((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code)));
      client.login(token).catch((error: unknown) => {
        resolve(asHostError(error, "Could not reach Discord's gateway", "Check the network, then start Pips again."));
      });
    });
    const firstShard = new Promise<void>((resolve) => client.ws.once(GatewayDispatchEvents.Ready, () => resolve()));
    // Discord lets a bot's shards in a few at a time, and other processes' shards may be ahead of ours.
    const queueMs = (shards.count - shards.ids.length) * LOGIN_SPACING_MS;
    const error = await startStep(this.api.url, "join its gateway", Promise.race([firstShard, failure]), queueMs);
    if (error) throw error;
    this.api.globalLimit.release();
    return { failure };
  }

  close(): Promise<void> {
    this.#isClosing = true;
    return this.client.destroy();
  }

  #logTrouble(shard: number, cause: string): void {
    if (this.#isClosing || this.#latelyLogged.has(`${shard} ${cause}`)) return;
    this.#latelyLogged.set(`${shard} ${cause}`, true);
    this.#loggedAsDown.add(shard);
    this.log.warn({ shard, cause }, "The gateway closed");
  }
}

function describeClose(code: number): string {
  return `code ${code} (${CLOSE_CAUSES[code] ?? GatewayCloseCodes[code] ?? "unknown"})`;
}

function closedForGood(code: number): HostError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return rejectedToken();
  const isAboutShards = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  return new HostError(
    `Discord closed the gateway for good, with ${describeClose(code)}.`,
    isAboutShards ? "Raise SHARD_COUNT, or unset it to follow Discord's advice." : "Upgrade Pips.",
  );
}
