// The real router, features and jobs in this process, against the stand-in, on a clock that the test moves.

import { Client } from "discord.js";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { APPLICATION_ID, snowflake } from "../../demo/stand-in/model.ts";
import { assemble } from "../../src/app/assemble.ts";
import { FEATURES, FORMATS, kindsOf } from "../../src/app/features.ts";
import { DiscordApi } from "../../src/platform/discord/api/api.ts";
import { registerCommands } from "../../src/platform/discord/interactions/register.ts";
import { allowsAccounts } from "../../src/platform/discord/links.ts";
import { commandsOf, runAll } from "../../src/platform/feature.ts";
import { Availability } from "../../src/platform/jobs/availability.ts";
import { Painter } from "../../src/platform/pictures/painter.ts";
import { messageOf } from "../../src/platform/runtime/host-error.ts";
import { openDatabase } from "../../src/platform/store/open.ts";
import { allShards } from "../../src/platform/store/shards.ts";
import { Store } from "../../src/platform/store/store.ts";

/** Its thread takes a while to load the fonts, so all the tests of a file share it. */
const painter = new Painter(() => {});
const NO_PAUSES = { afterEachMs: 0, inOneServerMs: 0 };

/** It has no gateway: the stand-in hands each interaction straight to the router. */
export async function startBotHere(discord, address, features = FEATURES, contact = undefined) {
  const bot = { output: "", isConnected: true, frozenMs: 0 };
  const log = pino({ serializers: { error: messageOf } }, { write: (line) => (bot.output += line) });
  const { database } = await openDatabase({ ...FORMATS, kinds: kindsOf(features) }, address);
  const [store, shards] = [new Store(database), allShards(1)];
  await database.claim(shards);
  const api = new DiscordApi(discord.apiUrl, discord.token, log);
  api.globalLimit.share = 1000;
  const seeTime = () => api.clock.ageOf(snowflake(discord.now()));
  seeTime();
  const isOpenToAccounts = allowsAccounts(discord.application);
  const { registered } = await registerCommands(api, APPLICATION_ID, commandsOf(features), isOpenToAccounts);
  const machineClock = { now: () => bot.frozenMs };
  const availability = new Availability(
    () => bot.isConnected && !api.outage.cause,
    api.clock,
    store,
    shards,
    machineClock,
  );
  const { context, router } = assemble(features, {
    ...{ store, api, shards, painter, log, isOpenToAccounts, applicationId: APPLICATION_ID, pauses: NO_PAUSES },
    client: new Client({ intents: [] }),
    settings: { contact, forgetServersAfter: 90 },
    commandIds: new Map(registered.map(({ name, id }) => [name, id])),
    availability,
  });
  discord.deliver = ({ payload }) => router.receive(JSON.parse(JSON.stringify(payload)));
  await runAll(features, "prepare", context);
  // Its first write must not race a test that holds up the database.
  await availability.refresh();
  context.jobs.start();

  let stopping: Promise<void> | undefined;
  async function stop() {
    discord.deliver = () => {};
    await router.close();
    await context.jobs.stop();
    await runAll(features, "stop", context);
    await database.close();
    // A write that no command waits for fails only in the log.
    expect(bot.output).not.toContain("does not fit its schema");
  }

  Object.assign(bot, {
    context,
    stop: () => (stopping ??= stop()),
    /** Waits for every answer, and then runs all that is due until nothing is. */
    async settle() {
      seeTime();
      await router.idle();
      await context.jobs.runDue();
    },
  });
  onTestFinished(bot.stop);
  return bot;
}
