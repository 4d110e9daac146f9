import fc from "fast-check";
import { expect, test } from "vitest";
import { suitedBets } from "../../../src/core/dice/bets.ts";
import { placeBet, settle, startGame } from "../../../src/core/dice/player.ts";
import { NO_STATS, withRoll } from "../../../src/core/dice/stats.ts";
import { KEPT_ENTRIES, nextNumber, withEntry } from "../../../src/core/pots/moderation-log.ts";
import { MAX_POT } from "../../../src/core/pots/money.ts";
import { endSeason, undoSeasonEnd } from "../../../src/core/pots/seasons.ts";
import { NEW_SERVER } from "../../../src/core/pots/server.ts";
import { Ranking } from "../../../src/core/pots/standings.ts";
import { playing, resting, SECRET } from "../../support/players.ts";
import { outcome } from "../../support/problems.ts";

test("an undone reset does not bring a game back, and leaves a newcomer alone", () => {
  const undone = undoSeasonEnd(endSeason(NEW_SERVER, 1));
  expect(settle(playing(900), undone)).toMatchObject({ pot: 900, game: null, lastGame: { ending: "moderator" } });
  const newcomer = { ...playing(70), seenEnd: 1 };
  expect(settle(newcomer, undone)).toEqual(newcomer);
});

test("a daily refill comes 24 hours after the last new pot", () => {
  const daily = { ...NEW_SERVER.settings, refill: "daily" };
  const broke = { ...resting(0), potGivenAt: 1000 };
  expect(outcome(() => startGame(broke, daily, SECRET, 86_400_999))).toEqual({
    kind: "refill-wait",
    until: 86_401_000,
  });
  expect(startGame(broke, daily, SECRET, 86_401_000)).toMatchObject({ pot: 50, refills: 1, potGivenAt: 86_401_000 });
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

test("a record stops growing", () => {
  let player = playing(500_000);
  const sizeAfter = (bets) => {
    for (let bet = 0; bet < bets; bet++) player = placeBet(player, NEW_SERVER.settings, "1").player;
    return JSON.stringify(player).length;
  };
  const early = sizeAfter(100);
  expect(sizeAfter(5000)).toBeLessThan(early + 100);
});
