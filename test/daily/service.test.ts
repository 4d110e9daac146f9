import { expect, onTestFinished, test, vi } from "vitest";
import { dailyRecords, dealRecords, triedRecords } from "../../src/features/daily/records.ts";
import { openingOf } from "../../src/features/daily/rules/hand.ts";
import { badgeRecords } from "../../src/features/servers/badges.ts";
import { serverRecords } from "../../src/features/servers/records.ts";
import { NEW_SERVER } from "../../src/features/servers/rules/server.ts";
import { DAY_MS, HOUR_MS } from "../../src/platform/basics/time.ts";
import { expiryOf } from "../../src/platform/jobs/job.ts";
import { firstMove, winningMoves } from "../support/daily.ts";
import { scratchSqlite } from "../support/databases.ts";
import { GUILD, one, three, two } from "../support/players.ts";
import { actOf, openServices, put, settled } from "../support/services.ts";
import { useFoundDeals } from "./found-deals.ts";

async function open() {
  useFoundDeals();
  const services = await openServices(await scratchSqlite());
  const { daily, store, privacy } = services;
  onTestFinished(() => daily.stop());
  const show = (who) => daily.show(actOf(who));
  const move = (who, view) => daily.move(actOf(who), view.day, firstMove(view));
  async function finish(who) {
    let view = await show(who);
    while (view.score === undefined) ({ view } = await move(who, view));
    return view;
  }
  return {
    ...services,
    ...{ show, move, finish },
    forget: (who) => privacy.forget(GUILD, who.id, actOf(who).deadline),
    moveTo: (timeZone) =>
      put(store, [serverRecords.at(GUILD), { ...NEW_SERVER, settings: { ...NEW_SERVER.settings, timeZone } }]),
  };
}

test("two who ask first get one deal, and the same moves get the same replies", async () => {
  const { show, finish } = await open();
  const [first, second] = await Promise.all([show(one), show(two)]);
  expect(second).toEqual(first);
  expect((await finish(two)).position).toEqual((await finish(one)).position);
});

test("of presses that race, one plays, and a result counts once", async () => {
  const { show, move, daily } = await open();
  let view = await show(one);
  while (view.score === undefined) {
    expect(await daily.finishedMatch(GUILD, one.id, view.day)).toBeUndefined();
    const presses = await Promise.all([move(one, view), move(one, view)]);
    expect(presses.map(({ isDone }) => isDone)).toEqual([true, false]);
    view = presses[1].view;
  }
  // The log goes on to a second hand, which must never be played.
  expect((await move(one, view)).isDone).toBe(false);
  expect(view.tally).toEqual([{ score: view.score, count: 1 }]);
  expect((await daily.finishedMatch(GUILD, one.id, view.day)).moves).toHaveLength(view.turnCount);
  expect(await daily.finishedMatch(GUILD, one.id, view.day - 1)).toBeUndefined();
});

test("a try that is unfinished at midnight is dropped, and ends the streak", async () => {
  const { show, move, finish, clock, daily } = await open();
  for (const days of [1, 2]) {
    expect((await finish(one)).streak).toEqual({ days, best: days });
    clock.time += DAY_MS;
  }
  const { view } = await move(one, await show(one));
  expect(await daily.streakOf(GUILD, one.id)).toEqual({ days: 2, best: 2 });
  clock.time += DAY_MS;
  expect(await daily.streakOf(GUILD, one.id)).toEqual({ days: 0, best: 2 });
  expect(await move(one, view)).toMatchObject({ isDone: false, view: { day: view.day + 1 } });
  expect((await finish(one)).streak).toEqual({ days: 1, best: 2 });
});

test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])(
  "a move to %s gives no second try, and keeps a streak",
  async (zone) => {
    const { show, finish, moveTo, clock } = await open();
    const played = await finish(one);
    await moveTo(zone);
    clock.time = played.until - 1;
    expect(await show(one)).toEqual(played);
    clock.time += 1;
    const next = await finish(one);
    expect(next).toMatchObject({ day: played.day + 1, streak: { days: 2 } });
    expect((next.until - played.until) / HOUR_MS).toBe(zone === "Pacific/Kiritimati" ? 10 : 35);
  },
);

test.each([
  ["08:00 in Sydney on three mornings", "2027-01-07T22:00Z", "2027-01-08T21:00Z", 3],
  ["with the move made while no deal runs, and both short days missed", "2027-01-08T20:00Z", "2027-01-09T21:00Z", 3],
  ["with a whole day missed before the move", "2027-01-09T02:00Z", "2027-01-09T03:00Z", 1],
])("a streak across a move from UTC to Sydney: %s", async (_, movesAt, playsAt, days) => {
  const { finish, pots, daily, clock } = await open();
  for (const at of ["2027-01-06T21:00Z", "2027-01-07T21:00Z"]) {
    clock.time = Date.parse(at);
    await finish(one);
  }
  clock.time = Date.parse(movesAt);
  await pots.changeSettings({ ...actOf(two), moderator: two, reason: "" }, { timeZone: "Australia/Sydney" });
  clock.time = Date.parse(playsAt);
  expect((await daily.streakOf(GUILD, one.id)).days).toBe(days - 1);
  expect((await daily.boardOf(GUILD)).streak).toBe(days - 1);
  expect((await finish(one)).streak.days).toBe(days);
});

test("a deal that a wrong clock dated far ahead is replaced", async () => {
  const { show, clock } = await open();
  clock.time += 400 * DAY_MS;
  const { day } = await show(one);
  clock.time -= 400 * DAY_MS;
  expect((await show(one)).day).toBe(day - 400);
});

test("forgetting gives no second try, takes the name off the board, and leaves nothing after the day", async () => {
  const { show, move, finish, forget, store, clock } = await open();
  const expire = () => expiryOf(triedRecords, { store, clock }).run([GUILD, one.id]);
  const { until } = await finish(one);
  await move(two, await show(two));
  for (const who of [one, two, one]) await forget(who);
  await expire();
  for (const who of [one, two]) expect(await settled(show(who))).toEqual({ kind: "deal-tried", until });
  expect((await store.read(dealRecords.at(GUILD))).best).toMatchObject([{ id: "", name: "" }]);
  clock.time = until;
  await expire();
  expect(await store.read(triedRecords.at(GUILD, one.id))).toBeUndefined();
  expect((await finish(one)).streak).toEqual({ days: 1, best: 1 });
});

test("a review that ends after the next deal has begun reaches yesterday's podium, once", async () => {
  const { show, move, finish, daily, clock } = await open();
  await finish(one);
  clock.time += DAY_MS;
  await move(one, await show(one));
  await Promise.all([daily.review(GUILD, one.id), daily.review(GUILD, one.id)]);
  const { podium, today } = await daily.boardOf(GUILD);
  expect(podium).toMatchObject([{ id: one.id, place: 1, squares: expect.stringMatching(/^[🟩🟨🟥]+$/u) }]);
  expect([today, (await show(one)).marks]).toEqual([[], undefined]);
  expect((await show(one)).yesterday.tally).toMatchObject([{ count: 1 }]);
});

test("the server's streak counts a day once, whoever finishes, and ends with an empty day", async () => {
  const { finish, daily, clock } = await open();
  const streaks = [];
  for (const people of [[one, two], [two], [three], [], [], [one]]) {
    for (const who of people) await finish(who);
    streaks.push((await daily.boardOf(GUILD)).streak);
    clock.time += DAY_MS;
  }
  expect(streaks).toEqual([1, 2, 3, 3, 0, 1]);
});

test("a seventh day earns Week, and a lost hand is never Flawless", async () => {
  const { show, finish, daily, store, reviews } = await open();
  vi.spyOn(reviews, "of").mockResolvedValue({ mistakes: [] });
  const streak = { days: 6, best: 6, lastDay: (await show(one)).day - 1 };
  await put(store, [dailyRecords.at(GUILD, one.id), { try: null, streak }]);
  const { badges, score } = await finish(one);
  await daily.review(GUILD, one.id);
  expect(score).toBeLessThan(0);
  expect([badges, await store.read(badgeRecords.at(GUILD, one.id))]).toEqual([["week"], ["week"]]);
});

test("a win with no mistake earns Flawless, and listeners hear the result, its review and a forgetting", async () => {
  const { show, daily, store, reviews, forget } = await open();
  vi.spyOn(reviews, "of").mockResolvedValue({ mistakes: [] });
  const hear = vi.fn();
  daily.boardListeners.push({ slot: (guildId) => serverRecords.at(guildId), hear });
  let view = await show(one);
  const { secret } = await store.read(dealRecords.at(GUILD));
  for (const move of winningMoves(openingOf(secret)))
    ({ view } = await daily.move(actOf(one), view.day, { ...move, turnCount: view.turnCount }));
  await daily.review(GUILD, one.id);
  expect((await show(one)).badges).toEqual(["flawless"]);
  await forget(one);
  expect(hear).toHaveBeenCalledTimes(3);
});
