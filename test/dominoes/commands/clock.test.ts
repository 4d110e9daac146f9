import { expect, test } from "vitest";
import { TIMES } from "../../../src/features/dominoes/rules/table/pace.ts";
import { altOf, textOf } from "../../support/messages.ts";
import { CHANNEL, one, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { handOf, ladder, pingFor, pings, pressMove, seatedAt, tableShowing } from "../../support/tables.ts";
import { createWorld, startWorld } from "../../support/world.ts";

const deadlineOf = (ping) => 1000 * Number(ping?.content.match(/<t:(\d+):R>/)?.[1]);

function withTwoAway() {
  const records = seatedAt(ladder(), [one, two]);
  Object.assign(records[0][1].table.seats[1], { missedTurns: 2, forfeitOrder: 1 });
  return startWorld(...records);
}

test("someone away is moved for at once, unpinged, and the table says how to come back", async () => {
  const world = await withTwoAway();
  const hand = await pressMove(world, one, await handOf(world, one));
  expect(textOf(hand) + altOf(hand)).toMatch(/Your turn.*Player 2.*played 2-3/s);
  const showsWayBack = (fields) => /plays for Player 2 until they press \*\*My hand/.test(Object.values(fields));
  await tableShowing(world, showsWayBack);
  expect(world.calls.filter(({ body }) => body?.content?.includes(two.id))).toEqual([]);

  await handOf(world, two);
  await tableShowing(world, (fields) => !showsWayBack(fields));
  expect(textOf(await pressMove(world, one, hand))).toContain("Waiting for Player 2");
});

test("when a silent table wakes, the mover is pinged anew with the deadline", async () => {
  const world = await withTwoAway();
  const untimed = await pingFor(world, one);
  expect(deadlineOf(untimed)).toBeNaN();
  const wokeAt = Date.now();
  await handOf(world, two);
  const timed = await until(() => pings(world).find(({ id }) => id !== untimed.id));
  expect(deadlineOf(timed)).toBeGreaterThanOrEqual(wokeAt + TIMES.live.moveMs);
  expect(pings(world)).toHaveLength(1);
});

test("a restart gives the mover a full clock, which a new ping shows, and closes no table", async () => {
  const [startedAt, dayAgo] = [Date.now(), Date.now() - TIMES.live.untouchedMs];
  const world = await startWorld(...seatedAt(ladder(), [one, two], { turnBeganAt: dayAgo, touchedAt: dayAgo }));
  const first = await pingFor(world, one);
  const shown = deadlineOf(first);
  expect(shown).toBeGreaterThanOrEqual(startedAt + TIMES.live.moveMs);
  // A deadline is shown in whole seconds.
  await world.travel(2000);
  await world.restart();
  await until(() => pings(world).some((ping) => ping.id !== first.id && deadlineOf(ping) > shown));
  expect(pings(world)).toHaveLength(1);
  await tableShowing(world, ({ Turn }) => Turn === "Player 1");
});

const missed = async (world) =>
  (await tableShowing(world, () => true)).embeds[0].fields.some(({ value }) => /moved for/.test(value));

test("while Pips may not post nobody misses a turn, and the ping comes by itself once it may", async () => {
  const world = await createWorld();
  await world.seed(...seatedAt(ladder(), [one, two]));
  world.discord.botPermissions.set(CHANNEL, 0n);
  await world.start();
  const tries = () => world.calls.filter(({ body }) => body?.content?.includes(one.id)).length;
  await until(() => tries() === 1);
  await world.travel(3 * TIMES.live.moveMs);
  await until(() => tries() > 1);
  world.discord.botPermissions.delete(CHANNEL);
  await world.travel(TIMES.live.moveMs);
  expect(deadlineOf(await pingFor(world, one))).toBeGreaterThan(world.discord.now() + TIMES.live.moveMs - 20_000);
  expect(await missed(world)).toBe(false);
});

test("the ping for a turn that would send someone away says so", async () => {
  const records = seatedAt(ladder(), [one, two]);
  records[0][1].table.seats[0].missedTurns = 1;
  expect((await pingFor(await startWorld(...records), one)).content).toContain("can cost you the match");
});
