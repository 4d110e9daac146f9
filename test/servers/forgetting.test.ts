import { expect, test } from "vitest";
import { forget } from "../../commands/profiles/forget.ts";
import { explainFailure } from "../../src/platform/discord/interactions/failures.ts";
import { english } from "../../src/platform/languages/language.ts";
import { Deadline } from "../../src/platform/store/deadline.ts";
import { StoreError } from "../../src/platform/store/errors.ts";
import { scratchSqlite } from "../support/databases.ts";
import { GUILD, one } from "../support/players.ts";
import { actOf, holdNext, openServices } from "../support/services.ts";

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
  const { privacy, remains, seasons, isKnown } = await playedIn();
  const request = { ...actOf(one), say: english, path: ["forget"], place: {} };
  const confirm = () => forget.buttons.forget(request, { privacy, remains, confirmations: { take() {} } }, []);
  seasons.ready = () => Promise.reject(new StoreError("A read failed"));
  const { reply } = await confirm().catch((error) => explainFailure(error, request, log));
  expect(JSON.stringify(reply)).toMatch(/cut short.*again/);
  delete seasons.ready;
  await confirm();
  expect(await isKnown()).toBe(false);
});
