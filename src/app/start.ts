import { GatewayDispatchEvents } from "discord.js";
import { commands } from "../../commands/index.ts";
import { loadFaces } from "../features/dice/faces.ts";
import { RoundRunner } from "../features/dice/round-runner.ts";
import { SeasonAnnouncer } from "../features/dice/season-announcer.ts";
import { startSeasonTimers } from "../features/dice/season-timers.ts";
import { TableDelivery } from "../features/dominoes/messages/delivery.ts";
import { TableTimers } from "../features/dominoes/tables/timers.ts";
import { Departures } from "../features/servers/departures.ts";
import { watchMembership } from "../features/servers/membership.ts";
import { Moderators } from "../features/servers/moderators.ts";
import { TournamentStage } from "../features/tournaments/messages.ts";
import { startTournamentTimers } from "../features/tournaments/timers.ts";
import { deleteOldUpgradeBackups } from "../platform/backup/before-upgrade.ts";
import { DailyFiles } from "../platform/backup/daily.ts";
import { DailyBackups, restoreAdvice } from "../platform/backup/schedule.ts";
import { DiscordApi } from "../platform/discord/api/api.ts";
import { Gateway } from "../platform/discord/gateway/gateway.ts";
import { checkLoginsLeft } from "../platform/discord/gateway/login-budget.ts";
import { fetchIdentity, inviteLink, startStep } from "../platform/discord/gateway/sign-in.ts";
import type { Context } from "../platform/discord/interactions/command.ts";
import { Confirmations } from "../platform/discord/interactions/confirmations.ts";
import { registerCommands } from "../platform/discord/interactions/register.ts";
import { Router } from "../platform/discord/interactions/router.ts";
import { Sender } from "../platform/discord/messages/sender.ts";
import { Availability } from "../platform/jobs/availability.ts";
import { Scheduler } from "../platform/jobs/scheduler.ts";
import { Painter } from "../platform/pictures/painter.ts";
import { messageOf } from "../platform/runtime/host-error.ts";
import type { Logger } from "../platform/runtime/logger.ts";
import { within } from "../platform/runtime/within.ts";
import { holdsData } from "../platform/store/format.ts";
import { openDatabase } from "../platform/store/open.ts";
import { allShards } from "../platform/store/shards.ts";
import { Store } from "../platform/store/store.ts";
import { createServices } from "./services.ts";
import type { Settings } from "./settings.ts";

const PING_WITHIN_MS = 2000;
const FACES_WITHIN_MS = 2000;
const SWEEP_EVERY_MS = 60_000;
const REVIEW_EVERY_MS = 60 * 60_000;
const STOP_STEP_MS = 12_000;

/** Something that runs until it is stopped, or until it fails for good. */
export interface Running {
  failure: Promise<Error>;
  stop(): Promise<void>;
}

export async function startBot(settings: Settings, log: Logger): Promise<Running & { place: string }> {
  // Each part adds how it is stopped, and they are stopped last first.
  const stops: (() => unknown)[] = [];
  let isStopping = false;
  async function stop(): Promise<void> {
    isStopping = true;
    for (const step of stops.splice(0).reverse()) {
      await within(STOP_STEP_MS, Promise.resolve(step())).catch((error) => log.warn({ error }, "Stopping is slow"));
    }
  }

  try {
    const { folder, keep } = settings.backups;
    const { database, id, isNew } = await openDatabase(settings.database, { report: (news) => log.warn(news) }, folder);
    stops.push(() => database.close());
    const { place } = database;
    if (isNew)
      log.warn(`Made a new, empty database: ${place}. If you expected pots, check the folder and DATABASE_URL.`);
    else log.info(`Pots are kept in ${place}`);
    // A folder that cannot be read is reported by the first backup.
    const advice = await restoreAdvice(database, folder).catch(() => undefined);
    if (advice) log.warn(advice);

    const api = new DiscordApi(settings.apiUrl, settings.token, log);
    const { clock } = api;
    const { application, gateway: limits } = await startStep(api.url, "sign in", fetchIdentity(api));
    const shards = settings.shards ?? allShards(limits.shards);
    api.globalLimit.share = shards.ids.length / shards.count;
    await database.claim(shards);
    checkLoginsLeft(limits, shards);
    if (settings.database.kind === "sqlite" && shards.ids.length < shards.count) {
      log.warn(
        "SHARD_IDS leaves shards out, and no other process can share a SQLite file. Unset it, or use PostgreSQL.",
      );
    }

    const registering = registerCommands(api, application.id, commands);
    const { registered, changed } = await startStep(api.url, "register commands", registering);
    log.info(changed ? "Registered the commands" : "The commands are up to date");

    const store = new Store(database);
    const painter = new Painter((error) => log.warn({ cause: messageOf(error) }, "A picture was left out"));
    const services = createServices(store, clock);
    const { tables } = services;
    const scheduler = new Scheduler(clock, log);
    const sender = new Sender(api, painter, log);
    const tableDelivery = new TableDelivery(tables, {
      languages: services.languages,
      sender,
      scheduler,
      clock,
      log,
    });
    const commandIds = new Map(registered.map(({ name, id }) => [name, id]));
    const gateway = new Gateway(api, shards, limits, log);
    const { client } = gateway;
    const context: Context = {
      ...services,
      client,
      sender,
      roundRunner: new RoundRunner(services, sender, scheduler),
      tableDelivery,
      moderators: new Moderators(api, commandIds.get("pots") ?? "", log),
      confirmations: new Confirmations(),

      faces: [],
      commandIds,
      contact: settings.contact,
      log,
    };
    const facesLoaded = loadFaces(api, application.id).then(
      (faces) => Object.assign(context, { faces }),
      (error: unknown) =>
        log.warn(
          { cause: messageOf(error) },
          "The dice faces were not uploaded, so dice are in text until the next start",
        ),
    );
    stops.push(
      () => services.daily.stop(),
      () => painter.close(),
      () => tables.stop(),
      () => services.reviews.stop(),
    );

    const router = new Router(commands, context, api, painter);
    // As it was sent: the client holds its own interactions back until every shard is in, which can take minutes.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => router.receive(interaction));

    const terms = {
      applicationId: application.id,
      shards,
      afterDays: settings.forgetServersAfter,
      discordNow: () => (clock.isKnown ? clock.now() : undefined),
    };
    const departures = new Departures(store, services.privacy, terms, log);
    watchMembership(client, departures, log);

    // Only one process can hold shard 0, and a SQLite file has only one process.
    const makesBackups = keep > 0 && (shards.ids.includes(0) || settings.database.kind === "sqlite");
    const dailyFiles = new DailyFiles(settings.database, id, folder);
    const backups = makesBackups ? new DailyBackups(database, dailyFiles, keep, clock, log) : undefined;
    stops.push(() => backups?.stop());

    const isStoreUp = (): Promise<boolean> =>
      within(PING_WITHIN_MS, store.ping()).then(
        () => true,
        () => false,
      );
    if (settings.status) {
      const { serveStatus } = await import("./status.ts");
      const status = await serveStatus(
        settings.status,
        async () => ({
          gateway: gateway.isConnected,
          outage: api.outage.cause,
          store: await isStoreUp(),
        }),
        backups,
      );
      router.on("answered", status.record);
      stops.push(status.close);
    }

    // What came while the gateway was closing still gets its refusal.
    stops.push(
      () => router.close(),
      () => gateway.close(),
    );
    const { failure } = await gateway.logIn(settings.token);
    stops.push(() => tableDelivery.finish());
    stops.push(() => scheduler.stop());
    if (!clock.isKnown) {
      log.warn(
        "Discord's time is not known yet, so deadlines and backups wait for the first command. Check this host's clock.",
      );
    }
    void clock.known.then(() => {
      if (isStopping) return;
      backups?.start();
      scheduler.start();
      scheduler.every(SWEEP_EVERY_MS, async () => {
        // With the database lost, that backup may be all that is left.
        if (!(await holdsData(database))) return;
        const deleted = await deleteOldUpgradeBackups(folder, clock.now());
        for (const file of deleted) log.info(`Deleted ${file}, the backup from before an upgrade`);
      });
      scheduler.every(SWEEP_EVERY_MS, () => services.privacy.sweepWaits(shards));
      scheduler.every(SWEEP_EVERY_MS, async () => {
        for await (const ref of services.rounds.all(shards)) context.roundRunner.watch(ref);
      });
      scheduler.every(REVIEW_EVERY_MS, () => services.history.sweep(shards));
      // Without the gateway, an invitation back could be missed.
      scheduler.every(REVIEW_EVERY_MS, async () => (gateway.isConnected ? departures.review() : undefined));
      new SeasonAnnouncer(services.seasons, sender, log).start();
      startSeasonTimers(store, services.seasons, shards, scheduler);
      const canAnswer = async (): Promise<boolean> => gateway.isConnected && !api.outage.cause && (await isStoreUp());
      const availability = new Availability(canAnswer, clock, store, shards);
      new TableTimers(
        tables,
        (stored) => tableDelivery.wasInSight(stored),
        availability,
        shards,
        scheduler,
        clock,
        log,
      ).start();
      const stage = new TournamentStage(sender, services.languages, clock, log);
      startTournamentTimers(services, stage, { store, shards, scheduler, availability });
    });
    // If Discord is slow to take the faces, play begins without them.
    await within(FACES_WITHIN_MS, facesLoaded).catch(() => {});
    if (application.bot_require_code_grant) {
      log.warn(
        'The invite link will fail until you turn off "Requires OAuth2 Code Grant" on the application\'s Bot page at https://discord.com/developers/applications.',
      );
    }
    log.info({ shards }, `Pips is ready. Invite it to a server: ${inviteLink(application.id)}`);
    stops.push(() => {
      log.info("Stopping");
      return router.close();
    });
    return { failure: Promise.race([failure, database.failure]), place, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
