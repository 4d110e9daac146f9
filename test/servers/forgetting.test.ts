import { expect, test } from "vitest";
import { forget } from "../../commands/profiles/forget.ts";
import { Departures } from "../../src/features/servers/departures.ts";
import { explainFailure } from "../../src/platform/discord/interactions/failures.ts";
import { english } from "../../src/platform/languages/language.ts";
import { Deadline } from "../../src/platform/store/deadline.ts";
import { StoreError } from "../../src/platform/store/errors.ts";
import { allShards } from "../../src/platform/store/shards.ts";
import { scratchSqlite } from "../support/databases.ts";
import { GUILD, one } from "../support/players.ts";
import { actOf, holdNext, openServices } from "../support/services.ts";

const DAY = 86_400_000;
const log = { info() {}, warn() {}, error() {} };

async function playedIn() {
  const services = await openServices(await scratchSqlite());
  await services.dice.start(actOf(one));
  return { ...services, isKnown: async () => (await services.privacy.serversThatKnow(one.id)).length > 0 };
}

test("forgetting that outlasts its request's patience is seen through", async () => {
  const { privacy, seasons, isKnown } = await playedIn();
  const [deadline, hold] = [new Deadline(), holdNext(seasons, "ready")];
  const forgetting = privacy.forget(GUILD, one.id, deadline);
  await hold.reached;
  expect(deadline.abandon()).toBe(false);
  hold.release();
  await forgetting;
  expect(await isKnown()).toBe(false);
});

test("forgetting that a fault cuts short says so, and a second try finishes", async () => {
  const { privacy, seasons, isKnown } = await playedIn();
  const request = { ...actOf(one), say: english, path: ["forget"], interaction: {} };
  const confirm = () => forget.buttons.forget(request, { privacy, confirmations: { take() {} } }, []);
  seasons.ready = () => Promise.reject(new StoreError("A read failed"));
  const { reply } = await confirm().catch((error) => explainFailure(error, request, log));
  expect(JSON.stringify(reply)).toMatch(/cut short.*again/);
  delete seasons.ready;
  await confirm();
  expect(await isKnown()).toBe(false);
});

test.each([
  ["50 ms after the removal", [50]],
  ["long after it, and again", [80 * DAY, 80 * DAY]],
])("a command %s leaves the server's data 90 days, and no longer", async (_, waits) => {
  const { store, privacy, clock, isKnown } = await playedIn();
  const terms = { applicationId: "5", shards: allShards(1), afterDays: 90, discordNow: clock.now };
  const departures = new Departures(store, privacy, terms, log);
  await departures.listed(0, [GUILD]);
  await departures.removed(GUILD);
  for (const wait of waits) {
    clock.time += wait;
    await departures.heardFrom(GUILD);
  }
  clock.time += 90 * DAY - 1;
  await new Departures(store, privacy, terms, log).listed(0, []);
  expect(await isKnown()).toBe(true);
  clock.time += 1;
  await departures.review();
  expect(await isKnown()).toBe(false);
});
