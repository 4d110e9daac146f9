import { GatewayDispatchEvents } from "discord.js";
import { deleteOldUpgradeBackups } from "../platform/backup/before-upgrade.ts";
import { DailyFiles } from "../platform/backup/daily.ts";
import { DailyBackups, restoreAdvice } from "../platform/backup/schedule.ts";
import { MINUTE_MS } from "../platform/basics/time.ts";
import { DiscordApi } from "../platform/discord/api/api.ts";
import { Gateway } from "../platform/discord/gateway/gateway.ts";
import { checkLoginsLeft } from "../platform/discord/gateway/login-budget.ts";
import { fetchIdentity, startStep } from "../platform/discord/gateway/sign-in.ts";
import { registerCommands } from "../platform/discord/interactions/register.ts";
import { accountLink, allowsAccounts, inviteLink } from "../platform/discord/links.ts";
import { commandsOf, runAll } from "../platform/feature.ts";
import { Availability, isStoreUp } from "../platform/jobs/availability.ts";
import { Painter } from "../platform/pictures/painter.ts";
import { messageOf } from "../platform/runtime/host-error.ts";
import type { Logger } from "../platform/runtime/logger.ts";
import { within } from "../platform/runtime/within.ts";
import { holdsData } from "../platform/store/format.ts";
import { openDatabase } from "../platform/store/open.ts";
import { allShards } from "../platform/store/shards.ts";
import { Store } from "../platform/store/store.ts";
import { assemble } from "./assemble.ts";
import { FEATURES, FORMATS } from "./features.ts";
import type { Settings } from "./settings.ts";

const PREPARE_WITHIN_MS = 2000;
const LOOK_FOR_BACKUP_EVERY_MS = 15_000;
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
    const { database, id, isNew } = await openDatabase(
      FORMATS,
      settings.database,
      { report: (news) => log.warn(news) },
      folder,
    );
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

    const isOpenToAccounts = allowsAccounts(application);
    const registering = registerCommands(api, application.id, commandsOf(FEATURES), isOpenToAccounts);
    const { registered, changed } = await startStep(api.url, "register commands", registering);
    log.info(changed ? "Registered the commands" : "The commands are up to date");

    const store = new Store(database);
    const painter = new Painter((error) => log.warn({ cause: messageOf(error) }, "A picture was left out"));
    const gateway = new Gateway(api, shards, limits, log);
    const { client } = gateway;
    const { context, router } = assemble(FEATURES, {
      ...{ store, client, api, shards, settings, painter, log, isOpenToAccounts },
      applicationId: application.id,
      commandIds: new Map(registered.map(({ name, id }) => [name, id])),
      availability: new Availability(() => gateway.isConnected && !api.outage.cause, clock, store, shards),
    });
    const { jobs } = context;
    const prepared = runAll(FEATURES, "prepare", context);
    stops.push(
      () => painter.close(),
      () => runAll(FEATURES, "stop", context),
    );
    // As it was sent: the client holds its own interactions back until every shard is in, which can take minutes.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => router.receive(interaction));

    // Only one process can hold shard 0, and a SQLite file has only one process.
    const makesBackups = keep > 0 && (shards.ids.includes(0) || settings.database.kind === "sqlite");
    const dailyFiles = new DailyFiles(FORMATS, settings.database, id, folder, "app/backup-worker");
    const backups = makesBackups ? new DailyBackups(database, dailyFiles, keep, clock, log) : undefined;
    if (settings.status) {
      const { serveStatus } = await import("./status.ts");
      const status = await serveStatus(
        settings.status,
        async () => ({
          gateway: gateway.isConnected,
          outage: api.outage.cause,
          store: await isStoreUp(store),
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
    stops.push(
      () => jobs.stop(),
      () => backups?.stop(),
    );
    if (!clock.isKnown) {
      log.warn(
        "Discord's time is not known yet, so deadlines and backups wait for the first command. Check this host's clock.",
      );
    }
    void clock.known.then(() => {
      if (isStopping) return;
      jobs.start();
      jobs.every(MINUTE_MS, async () => {
        // With the database lost, that backup may be all that is left.
        if (!(await holdsData(database))) return;
        const deleted = await deleteOldUpgradeBackups(folder, clock.now());
        for (const file of deleted) log.info(`Deleted ${file}, the backup from before an upgrade`);
      });
      if (!backups) return;
      log.info(`Daily backups go to ${folder}, which keeps the last ${keep}`);
      // The first look waits, so that a backup does not slow the start.
      jobs.every(LOOK_FOR_BACKUP_EVERY_MS, () => backups.backUpIfDue(), { waitsFirst: true });
    });
    await within(PREPARE_WITHIN_MS, prepared).catch(() => {});
    if (application.bot_require_code_grant) {
      log.warn(
        'The invite link will fail until you turn off "Requires OAuth2 Code Grant" on the application\'s Bot page at https://discord.com/developers/applications.',
      );
    }
    log.info(
      isOpenToAccounts
        ? `To play in direct messages, add Pips to your account: ${accountLink(application.id)}`
        : 'Pips plays in servers only. For direct messages too, tick "User Install" on the application\'s Installation page at https://discord.com/developers/applications, and start Pips again.',
    );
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
