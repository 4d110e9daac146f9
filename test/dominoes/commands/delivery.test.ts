import { expect, test, vi } from "vitest";
import { Moderators } from "../../../src/features/servers/moderators.ts";
import { Undelivered } from "../../../src/platform/discord/api/errors.ts";
import { Admission, WAITING_IN_ALL } from "../../../src/platform/discord/interactions/admission.ts";
import { position, rulesOf } from "../../support/matches.ts";
import { CHANNEL, GUILD, one, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { holdNext } from "../../support/services.ts";
import { movesOf, publicTables, tableAndHand } from "../../support/tables.ts";
import { tableWithHands } from "./helpers.ts";

const log = { warn() {} };
const never = () => new Promise(() => {});
const isPing = ({ body }) => Boolean(body?.allowed_mentions?.users);
const pinged = (calls) => calls.filter(isPing).map(({ body }) => body.allowed_mentions.users);

/** Gives the posts and edits that are asked for from now on. `meddle` sees each first, and may fail it or hold it up. */
function watchCalls(world, meddle) {
  const [{ api }, calls] = [world.bot.context, []];
  for (const method of ["post", "patch"]) {
    const send = api[method].bind(api);
    api[method] = async (route, options) => {
      calls.push({ method, route: decodeURIComponent(route), ...options });
      await meddle(calls.at(-1));
      return send(route, options);
    };
  }
  return calls;
}

test("a player with a hand is pinged after 15 seconds, and once, even across a restart", async () => {
  // A restart leaves a slow turn as it is. Both players have a choice, so no move is made for them.
  const start = position(rulesOf("block"), ["1-2 2-6 1-6 3-6", "2-3 2-5 1-3 1-5 5-6"]);
  const { world, move, read } = await tableWithHands(start, { isSlow: true });
  await move(one);
  await world.settle();
  expect(world.bot.context.jobs.nextAt).toBe((await read()).turnBeganAt + 15_000);
  expect(pinged(world.calls)).toEqual([]);
  await world.travel(15_000);
  expect(pinged(world.calls)).toHaveLength(1);
  await world.pass(60_000);
  await world.restart();
  await world.settle();
  expect(pinged(world.calls)).toEqual([[two.id]]);
});

test("a restart before a live turn's ping brings one ping, not two", async () => {
  const { world, move } = await tableWithHands();
  await move(one);
  await world.travel(1000);
  await world.restart();
  await world.settle();
  expect(pinged(world.calls)).toEqual([[two.id]]);
});

test("a player whose hand cannot be edited is pinged at once", async () => {
  const { world, move, tokenOf } = await tableWithHands();
  watchCalls(world, ({ route }) => route.includes(tokenOf(two)) && Promise.reject(new Undelivered("503", true)));
  await move(one);
  await world.settle();
  expect(pinged(world.calls)).toEqual([[two.id]]);
});

test("a rate-limited ping is dropped once its player has moved", async () => {
  const { world, move } = await tableWithHands();
  const calls = watchCalls(world, (call) => isPing(call) && Promise.reject(new Undelivered("429", false)));
  await move(one);
  await world.travel(15_000);
  expect(pinged(calls)).toEqual([[two.id]]);
  await move(two);
  await world.settle();
  calls.length = 0;
  await world.pass(5000);
  expect(pinged(calls)).toEqual([]);
});

test.each([
  ["in the channel is repeated with its nonce", true],
  ["by token is not repeated", false],
])("a ping that may have landed %s", async (_, mayPost) => {
  const { world, move, read } = await tableWithHands();
  if (!mayPost) world.discord.botPermissions.set(CHANNEL, 0n);
  const calls = watchCalls(world, (call) => isPing(call) && Promise.reject(new Undelivered("502", true)));
  await move(one);
  await world.travel(15_000);
  await world.travel(5000);
  // Any write to the table has the job look again.
  await world.bot.context.tables.storage.saveDisplay({ guildId: GUILD, tableId: "t1" }, { revision: 0 });
  await world.settle();
  const nonces = calls.filter(isPing).map(({ body }) => body.nonce);
  expect(nonces.length >= 3 ? "repeated" : nonces.length).toBe(mayPost ? "repeated" : 1);
  expect([new Set(nonces).size, nonces[0] !== undefined]).toEqual([1, mayPost]);
  expect((await read()).turnCount).toBe(2);
});

test("a ping and a table that hang do not hold back the next hand", async () => {
  const { world, move, hand } = await tableWithHands();
  await move(one);
  await world.settle();
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const calls = watchCalls(world, ({ route }) => route.startsWith("/channels") && released);
  const travelling = world.travel(15_000);
  await until(() => calls.some(isPing));
  await move(two);
  await until(() => movesOf(hand(one)).length > 0);
  await until(() => calls.some(({ method, route }) => method === "patch" && route.startsWith("/channels")));
  release();
  await travelling;
});

test("shows that come faster than Discord takes them are deleted, not queued", async () => {
  const { world } = await tableWithHands();
  const lookup = holdNext(world.bot.context.sender, "find");
  const shown = [(await tableAndHand(world, one, "domino-table show")).table];
  await lookup.reached;
  for (let show = 0; show < 5; show++) shown.push((await tableAndHand(world, one, "domino-table show")).table);
  // The old table, the show that is taking over from it, and the newest.
  await vi.waitFor(() => expect(publicTables(world)).toHaveLength(3), { timeout: 20_000 });
  lookup.release();
  await world.settle();
  expect(publicTables(world).map(({ id }) => id)).toEqual([shown.at(-1).id]);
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
  const request = { guildId: GUILD, user: one, place: { hasModerators: true }, interaction: { application_id: "9" } };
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
