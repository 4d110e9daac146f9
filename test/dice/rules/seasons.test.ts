import fc from "fast-check";
import { expect, test } from "vitest";
import { suitedBets } from "../../../src/features/dice/rules/bets.ts";
import { placeBet, setPot, settle, startGame } from "../../../src/features/dice/rules/player.ts";
import { nextDeadline, today, withSettings } from "../../../src/features/dice/rules/pots/schedule.ts";
import { endSeason, undoSeasonEnd } from "../../../src/features/dice/rules/pots/seasons.ts";
import { Ranking } from "../../../src/features/dice/rules/pots/standings.ts";
import { NO_STATS, withRoll } from "../../../src/features/dice/rules/stats.ts";
import { deadlineAfter } from "../../../src/features/servers/rules/calendar.ts";
import { KEPT_ENTRIES, nextNumber, withEntry } from "../../../src/features/servers/rules/moderation-log.ts";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { NEW_SERVER } from "../../../src/features/servers/rules/server.ts";
import { playing, resting, SECRET } from "../../support/players.ts";
import { outcome } from "../../support/problems.ts";

test("an undone reset does not bring a game back, and leaves a newcomer alone", () => {
  const undone = undoSeasonEnd(endSeason(NEW_SERVER, 1));
  expect(settle(playing(900), undone)).toMatchObject({ pot: 900, game: null, lastGame: { ending: "season" } });
  const newcomer = { ...playing(70), seenEnd: 1 };
  expect(settle(newcomer, undone)).toEqual(newcomer);
});

test("a daily refill comes at midnight in the server's time zone", () => {
  const daily = {
    ...NEW_SERVER,
    settings: { ...NEW_SERVER.settings, refill: "daily", timeZone: "America/Santo_Domingo" },
  };
  const [broke, midnight] = [
    { ...resting(0), potGivenAt: Date.parse("2027-01-05T04:30Z") },
    Date.parse("2027-01-06T04:00Z"),
  ];
  expect(outcome(() => startGame(broke, daily, SECRET, midnight - 1))).toEqual({
    kind: "refill-wait",
    until: midnight,
  });
  expect(startGame(broke, daily, SECRET, midnight)).toMatchObject({ pot: 50, refills: 1, potGivenAt: midnight });
});

test.each([
  ["weekly", "UTC", "2027-01-04T00:00Z", "2027-01-11T00:00Z"],
  ["weekly", "Europe/Paris", "2027-03-25T12:00Z", "2027-03-28T22:00Z"],
  ["monthly", "America/New_York", "2027-11-01T03:59Z", "2027-11-01T04:00Z"],
  ["monthly", "America/New_York", "2027-11-01T04:00Z", "2027-12-01T05:00Z"],
  ["monthly", "America/Asuncion", "2023-09-30T12:00Z", "2023-10-01T04:00Z"],
])("the next %s deadline in %s after %s is %s", (length, zone, now, deadline) => {
  expect(deadlineAfter(Date.parse(now), length, zone)).toBe(Date.parse(deadline));
});

test.each([
  [{}, "2027-01-05T04:00Z"],
  [{ rollsADay: 5 }, "2027-01-06T04:00Z"],
  [{ refill: "daily" }, "2027-01-06T04:00Z"],
])("after %o, a new zone's first midnight is %s", (limits, midnight) => {
  const [before, now] = [withSettings(NEW_SERVER, limits, 0), Date.parse("2027-01-05T01:00Z")];
  const after = withSettings(before, { timeZone: "America/Santo_Domingo", rollsADay: 20 }, now);
  expect(today(after, now).until).toBe(Date.parse(midnight));
});

test("a new time zone ends no season, and no day is cut short by it", () => {
  const zones = fc.constantFrom("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "America/Havana");
  const minutes = fc.nat(60 * 24 * 365).map((minute) => Date.UTC(2027, 0) + minute * 60_000);
  fc.assert(
    fc.property(zones, zones, minutes, (from, to, now) => {
      const settings = { ...NEW_SERVER.settings, season: "weekly", timeZone: from };
      const before = { ...NEW_SERVER, settings, endsAt: nextDeadline(settings, now) };
      const after = withSettings(before, { timeZone: to }, now);
      const [old, day] = [today(before, now), today(after, now)];
      expect([after.endsAt > now, day.from, day.until >= old.until]).toEqual([true, old.from, true]);
      expect(today(withSettings(after, { timeZone: from }, now), now).until).toBe(old.until);
      expect(today(after, day.until).from).toBe(day.until);
    }),
    { seed: 11 },
  );
});

test("the log is bounded, and its numbers go on", () => {
  let log = { entries: [], server: NEW_SERVER };
  for (let made = 0; made < KEPT_ENTRIES + 20; made++) log = withEntry(log, { number: nextNumber(log) }, NEW_SERVER);
  expect([log.entries.length, log.entries[0].number, nextNumber(log)]).toEqual([KEPT_ENTRIES, 21, KEPT_ENTRIES + 21]);
});

test("equal pots share a place, and empty ones have none", () => {
  const ranked = new Ranking([5, 9, 0, 9, 7].map((pot) => ({ pot, refills: 0 }))).slice(0, 10);
  expect(ranked.map(({ pot, place, isTied }) => [pot, place, isTied])).toEqual([
    [9, 1, true],
    [9, 1, true],
    [7, 3, false],
    [5, 4, false],
  ]);
});

test("the pages of a ranking hold every pot once, in order, however they tie", () => {
  fc.assert(
    fc.property(fc.array(fc.record({ pot: fc.nat(4), refills: fc.nat(2) }), { maxLength: 30 }), (pots) => {
      const rows = pots.map((row, id) => ({ ...row, id }));
      const ranking = new Ranking(rows);
      const paged = Array.from({ length: 11 }, (_, page) => ranking.slice(3 * page, 3 * page + 3)).flat();
      const sorted = rows.filter(({ pot }) => pot > 0).sort((a, b) => b.pot - a.pot || a.refills - b.refills);
      expect(paged.map(({ id }) => id)).toEqual(sorted.map(({ id }) => id));
    }),
    { seed: 6 },
  );
});

test("suited bets are whole, distinct and playable", () => {
  expect([suitedBets(50, 0), suitedBets(1, 0), suitedBets(5, 0), suitedBets(9000, 20)]).toEqual([
    [5, 10, 25],
    [],
    [1, 2],
    [2, 5, 10],
  ]);
  const playable = (pot, maxBet) =>
    suitedBets(pot, maxBet).every((bet) => Number.isInteger(bet) && bet >= 1 && bet < pot && (!maxBet || bet < maxBet));
  fc.assert(fc.property(fc.integer({ min: 1, max: MAX_POT }), fc.nat(1000), playable), { seed: 5 });
});

test("stats follow the rolls", () => {
  const rolls = [
    [[1, 1, 2], 10, 60],
    [[3, 5, 6], 0, 60],
    [[4, 4, 4], 20, 80],
    [[1, 2, 3], -10, 70],
    [[1, 2, 4], -10, 60],
  ];
  expect(
    rolls.reduce((stats, [dice, net, pot]) => withRoll(stats, { bet: 10, dice, net }, pot), NO_STATS),
  ).toMatchObject({
    lines: { triple: 1, double: 1, back: 1, lose: 2 },
    biggestWin: 20,
    streak: -2,
    bestStreak: 2,
    pots: [50, 60, 60, 80, 70, 60],
  });
});

test("four busts are charted as four losses, with each refill marked, and the best pot stays", () => {
  let player = playing(50);
  for (let bust = 0; bust < 4; bust++)
    player = startGame(placeBet(player, NEW_SERVER.settings, "all").player, NEW_SERVER, SECRET, 1);
  expect(player.stats.pots).toEqual([
    50,
    ...Array(4)
      .fill([0, { pot: 50, by: "refill" }])
      .flat(),
  ]);
  expect(setPot(setPot(player, 900), 5)).toMatchObject({
    bestPot: 900,
    stats: { pots: [...player.stats.pots.slice(0, -1), { pot: 5, by: "moderator" }] },
  });
});

test("a record stops growing", () => {
  let player = playing(500_000);
  const sizeAfter = (bets) => {
    for (let bet = 0; bet < bets; bet++) player = placeBet(player, NEW_SERVER.settings, "1").player;
    return JSON.stringify(player).length;
  };
  const early = sizeAfter(100);
  expect(sizeAfter(5000)).toBeLessThan(early + 100);
});
