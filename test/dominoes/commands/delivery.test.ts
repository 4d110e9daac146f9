import { expect, onTestFinished, test } from "vitest";
import { BOT_PERMISSIONS } from "../../../demo/stand-in/model.ts";
import { TableDelivery } from "../../../src/features/dominoes/messages/delivery.ts";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { Moderators } from "../../../src/features/servers/moderators.ts";
import { Undelivered } from "../../../src/platform/discord/api/errors.ts";
import { Admission, WAITING_IN_ALL } from "../../../src/platform/discord/interactions/admission.ts";
import { Sender, tokenOf } from "../../../src/platform/discord/messages/sender.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { CHANNEL, GUILD, one, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { actOf, openServices } from "../../support/services.ts";
import { ladder, seatedAt } from "../../support/tables.ts";

const log = { warn() {} };
const never = () => new Promise(() => {});
const isPing = ({ body }) => Boolean(body?.allowed_mentions?.users);

/** A table on a clock that the test moves, at which both players have a hand. `rig.meddle` sees each call first. */
async function rigTable(permissions = BOT_PERMISSIONS) {
  const { tables, languages, store, clock } = await openServices(await scratchSqlite());
  onTestFinished(() => tables.stop());
  const records = seatedAt(ladder(), [one, two], { turnBeganAt: clock.time, touchedAt: clock.time });
  const channel = { channelId: CHANNEL, permissions: String(permissions) };
  Object.assign(records[0][1].display, channel, { messageId: "1", revision: 1 });
  for (const [slot, value] of records)
    await store.update([slot], new Deadline(), async (draft) => draft.write(slot, value));

  const calls = [];
  const alarms = new Map();
  const send = (method) => async (route, options) => {
    const call = { method, route, ...options };
    calls.push(call);
    await rig.meddle(call);
    return { id: String(calls.length + 1) };
  };
  const api = Object.fromEntries(["get", "post", "patch", "delete"].map((method) => [method, send(method)]));
  const scheduler = { at: (name, time, job) => alarms.set(name, { time, job }) };
  const start = () =>
    new TableDelivery(tables, {
      sender: new Sender({ ...api, outage: {} }, { paint() {} }, { info() {} }),
      languages,
      scheduler,
      clock,
      log,
    });
  const answer = (who, more) => ({
    userId: who.id,
    say: english,
    channel,
    token: tokenOf("9", `token-${who.id}`, 0),
    hasHand: true,
    privateId: "7",
    ...more,
  });
  const rig = {
    calls,
    meddle() {},
    delivery: start(),
    pings: () => calls.filter(isPing),
    look: async (who, more) =>
      rig.delivery.deliver(await tables.do(actOf(who), "t1", { kind: "look" }), answer(who, more)),
    async move(who) {
      const { table } = await tables.storage.read({ guildId: GUILD, tableId: "t1" });
      const move = { ...legalMoves(positionOf(table.match))[0], turnCount: table.turnCount };
      rig.delivery.deliver(await tables.do(actOf(who), "t1", { kind: "move", move }), answer(who));
    },
    async pass(ms) {
      await rig.delivery.finish();
      clock.time += ms;
      for (const [name, { time, job }] of [...alarms]) if (time <= clock.time && alarms.delete(name)) await job();
      await rig.delivery.finish();
    },
    async restart() {
      alarms.clear();
      tables.removeAllListeners();
      rig.delivery = start();
      await tables.processDue({ guildId: GUILD, tableId: "t1" }, { since: 0, breaks: [] });
      await rig.delivery.finish();
    },
  };
  await rig.look(one);
  await rig.look(two);
  await rig.delivery.finish();
  return rig;
}

test("a player with a hand is pinged after 15 seconds, and once, even across a restart", async () => {
  const rig = await rigTable();
  await rig.pass(14_999);
  expect(rig.pings()).toEqual([]);
  await rig.pass(1);
  expect(rig.pings()).toHaveLength(1);
  await rig.pass(60_000);
  await rig.restart();
  expect(rig.pings().map(({ body }) => body.allowed_mentions.users)).toEqual([[one.id]]);
});

test("a player whose hand cannot be edited is pinged at once", async () => {
  const rig = await rigTable();
  rig.meddle = ({ route }) => route.includes(two.id) && Promise.reject(new Undelivered("503", true));
  await rig.move(one);
  await rig.pass(0);
  expect(rig.pings().map(({ body }) => body.allowed_mentions.users)).toEqual([[two.id]]);
});

test("a rate-limited ping is dropped once its player has moved", async () => {
  const rig = await rigTable();
  rig.meddle = (call) => isPing(call) && Promise.reject(new Undelivered("429", false));
  await rig.pass(15_000);
  await rig.move(one);
  await rig.pass(5000);
  expect(rig.pings()).toHaveLength(1);
});

test.each([
  ["in the channel is repeated with its nonce", BOT_PERMISSIONS, 3],
  ["by token is not repeated", 0n, 1],
])("a ping that may have landed %s", async (_, permissions, tries) => {
  const rig = await rigTable(permissions);
  rig.meddle = (call) => isPing(call) && Promise.reject(new Undelivered("502", true));
  await rig.pass(15_000);
  await rig.pass(5000);
  await rig.restart();
  expect(rig.pings()).toHaveLength(tries);
  expect(new Set(rig.pings().map(({ body }) => body.nonce)).size).toBe(1);
  expect(rig.pings()[0].body.nonce === undefined).toBe(tries === 1);
});

test("a ping and a table that hang do not hold back the next hand", async () => {
  const rig = await rigTable();
  rig.meddle = ({ route }) => route.startsWith("/channels") && never();
  void rig.pass(15_000);
  await until(() => rig.pings().length === 1);
  await rig.move(one);
  await until(() => rig.calls.some(({ route }) => route.includes(two.id)));
  await until(() => rig.calls.some(({ method, route }) => method === "patch" && route.startsWith("/channels")));
});

test("shows that come faster than Discord takes them are deleted, not queued", async () => {
  const rig = await rigTable();
  rig.meddle = ({ method }) => method === "get" && never();
  for (let show = 0; show < 100; show++) await rig.look(one, { table: "moved", publicId: `show-${show}` });
  const deleted = rig.calls.filter(({ method }) => method === "delete").map(({ route }) => route);
  expect(deleted.length).toBeGreaterThanOrEqual(89);
  expect(deleted.join()).not.toContain("show-99");
});

test("one server's flood leaves room for another server", async () => {
  const admission = new Admission();
  for (let user = 0; user < WAITING_IN_ALL; user++) admission.admit(String(user), never, GUILD).catch(() => {});
  await expect(admission.admit("late", async () => "played", GUILD)).rejects.toMatchObject({
    problem: { kind: "too-busy" },
  });
  expect(await admission.admit("other", async () => "played", "another")).toBe("played");
});

test("a server's askers share a lookup, but not one that began before they asked", async () => {
  const lookups = [];
  const moderators = new Moderators({ get: () => new Promise((resolve) => lookups.push(resolve)) }, "1", log);
  const request = { guildId: GUILD, user: one, interaction: { application_id: "9" } };
  const ask = () =>
    moderators.require(request).then(
      () => "allowed",
      ({ problem }) => problem.kind,
    );
  const first = ask();
  await until(() => lookups.length === 1);
  const later = Array.from({ length: 10 }, ask);
  lookups[0]({ permissions: [{ type: 2, id: one.id, permission: true }] });
  await until(() => lookups.length === 2);
  lookups[1]({ permissions: [] });
  expect([await first, ...new Set(await Promise.all(later)), lookups.length]).toEqual([
    "allowed",
    "not-a-moderator",
    2,
  ]);
});
