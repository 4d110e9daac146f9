import { GatewayDispatchEvents } from "discord.js";
import { commands } from "../commands/index.ts";
import { createClient, fetchIdentity, inviteLink, logIn, startStep } from "./bot/discord.ts";
import type { Log } from "./bot/log.ts";
import { Moderators } from "./bot/moderators.ts";
import { registerCommands } from "./bot/register.ts";
import { Router } from "./bot/router.ts";
import type { Settings } from "./bot/settings.ts";
import { openDatabase } from "./store/open.ts";
import { Store } from "./store/store.ts";

/** Something that runs until it is stopped, or until it fails for good. */
export interface Running {
  failure: Promise<Error>;
  stop(): Promise<void>;
}

export async function startBot(settings: Settings, log: Log): Promise<Running & { place: string }> {
  const { database, isNew } = await openDatabase(settings.database);
  if (isNew)
    log.warn(`Made a new, empty database: ${database.place}. If you expected pots, check the folder and DATABASE_URL.`);
  else log.info(`Pots are kept in ${database.place}`);

  const client = createClient(settings);
  const { rest } = client;
  try {
    const { application } = await startStep(rest, "sign in", fetchIdentity(rest));
    const { registered, changed } = await startStep(
      rest,
      "register commands",
      registerCommands(rest, application.id, commands),
    );
    log.info(changed ? "Registered the commands" : "The commands are up to date");

    const moderators = new Moderators(rest, registered.find(({ name }) => name === "pots")?.id ?? "", log);
    const router = new Router(commands, { store: new Store(database), moderators, log }, rest);
    // The raw event comes at once; discord.js holds its own back until every shard is ready.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => router.receive(interaction));

    const { failure } = await logIn(client, settings.token, log);
    log.info(`Pips is ready. Invite it to a server: ${inviteLink(application.id)}`);
    return {
      failure,
      place: database.place,
      async stop() {
        await router.drain();
        await client.destroy();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
