import { GatewayDispatchEvents } from "discord.js";
import { commands } from "../commands/index.ts";
import { repeat } from "./bot/chores.ts";
import type { Services } from "./bot/command.ts";
import { Confirmations } from "./bot/confirmations.ts";
import { createClient, fetchIdentity, inviteLink, startStep } from "./bot/discord.ts";
import { loadFaces } from "./bot/faces.ts";
import { checkLoginsLeft, isConnected, logIn } from "./bot/gateway.ts";
import type { Log } from "./bot/log.ts";
import { Moderators } from "./bot/moderators.ts";
import { registerCommands } from "./bot/register.ts";
import { Router } from "./bot/router.ts";
import type { Settings } from "./bot/settings.ts";
import { messageOf } from "./host-error.ts";
import { Painter } from "./pictures/painter.ts";
import { openDatabase } from "./store/open.ts";
import { allShards } from "./store/shards.ts";
import { Standings } from "./store/standings.ts";
import { Store } from "./store/store.ts";
import { sweepWaits } from "./store/waits.ts";
import { Announcer } from "./tables/announcer.ts";
import { Courier } from "./tables/courier.ts";
import { Keeper } from "./tables/keeper.ts";
import { Tables } from "./tables/tables.ts";
import { within } from "./within.ts";

const PING_WITHIN_MS = 2000;
const FACES_WITHIN_MS = 2000;
const SWEEP_EVERY_MS = 60_000;
const TICK_MS = 1000;
const STOP_STEP_MS = 12_000;

/** Something that runs until it is stopped, or until it fails for good. */
export interface Running {
  failure: Promise<Error>;
  stop(): Promise<void>;
}

export async function startBot(settings: Settings, log: Log): Promise<Running & { place: string }> {
  // Each part adds how it is stopped, and they are stopped last first.
  const stops: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const step of stops.splice(0).reverse()) {
      await within(STOP_STEP_MS, Promise.resolve(step())).catch((error) => log.warn({ error }, "Stopping is slow"));
    }
  }

  try {
    const { database, isNew } = await openDatabase(settings.database, { report: (news) => log.warn(news) });
    stops.push(() => database.close());
    const { place } = database;
    if (isNew)
      log.warn(`Made a new, empty database: ${place}. If you expected pots, check the folder and DATABASE_URL.`);
    else log.info(`Pots are kept in ${place}`);

    const client = createClient(settings);
    const { rest } = client;
    const { application, gateway } = await startStep(rest, "sign in", fetchIdentity(rest));
    const shards = settings.shards ?? allShards(gateway.shards);
    await database.claim(shards);
    checkLoginsLeft(gateway, shards);
    if (settings.database.kind === "sqlite" && shards.ids.length < shards.count) {
      log.warn(
        "SHARD_IDS leaves shards out, and no other process can share a SQLite file. Unset it, or use PostgreSQL.",
      );
    }

    const registering = registerCommands(rest, application.id, commands);
    const { registered, changed } = await startStep(rest, "register commands", registering);
    log.info(changed ? "Registered the commands" : "The commands are up to date");

    const store = new Store(database);
    const painter = new Painter((error) => log.warn({ cause: messageOf(error) }, "A picture was left out"));
    const tables = new Tables(store);
    const announcer = new Announcer(tables, new Courier(rest), painter, log);
    const services: Services = {
      store,
      tables,
      announcer,
      standings: new Standings(store),
      moderators: new Moderators(rest, registered.find(({ name }) => name === "pots")?.id ?? "", log),
      confirmations: new Confirmations(),
      faces: [],
      log,
    };
    const facesLoaded = loadFaces(rest, application.id).then(
      (faces) => Object.assign(services, { faces }),
      (error: unknown) =>
        log.warn(
          { cause: messageOf(error) },
          "The dice faces were not uploaded, so dice are in text until the next start",
        ),
    );
    stops.push(
      () => painter.close(),
      () => tables.close(),
    );

    const router = new Router(commands, services, rest, painter);
    // The raw event comes at once; discord.js holds its own back until every shard is ready.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => router.receive(interaction));

    if (settings.status) {
      const { serveStatus } = await import("./bot/status.ts");
      const status = await serveStatus(settings.status, async () => ({
        gateway: isConnected(client),
        store: await within(PING_WITHIN_MS, store.ping()).then(
          () => true,
          () => false,
        ),
      }));
      router.on("answered", status.record);
      stops.push(status.close);
    }

    // What came while the gateway was closing still gets its refusal.
    stops.push(
      () => router.close(),
      () => client.destroy(),
    );
    const { failure } = await logIn(client, settings.token, shards, log);
    const keeper = new Keeper(store, shards, tables, announcer, log);
    stops.push(
      repeat(SWEEP_EVERY_MS, () => sweepWaits(store, shards, Date.now()), log),
      repeat(SWEEP_EVERY_MS, () => keeper.sweep(), log),
      repeat(TICK_MS, () => keeper.tick(), log),
    );
    // If Discord is slow to take the faces, play begins without them.
    await within(FACES_WITHIN_MS, facesLoaded).catch(() => {});
    log.info({ shards }, `Pips is ready. Invite it to a server: ${inviteLink(application.id)}`);
    stops.push(() => {
      log.info("Stopping");
      return router.close();
    });
    return { failure, place, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
