import fc from "fast-check";
import { expect, test } from "vitest";
import { dealDay, isRunning, nextDeal, yesterdayOf } from "../../src/features/daily/rules/deal.ts";
import { findDeal, playOut } from "../../src/features/daily/rules/find.ts";
import { openingOf } from "../../src/features/daily/rules/hand.ts";
import { NEW_DAILY_PLAYER, streakOn } from "../../src/features/daily/rules/player.ts";
import {
  marksOf,
  placed,
  placeOf,
  winnersOf,
  withFinisher,
  withMarks,
} from "../../src/features/daily/rules/standings.ts";
import { STRATEGIES } from "../../src/features/dominoes/rules/computer/computer.ts";
import { seeded } from "../../src/platform/basics/random.ts";
import { DAY_MS, HOUR_MS } from "../../src/platform/basics/time.ts";
import { afterTry } from "../support/daily.ts";
import { SECRET } from "../support/players.ts";
import { slowTest } from "../support/slow.ts";

const NOON = Date.UTC(2027, 0, 6, 12);
const dealAfter = (latest, now) => nextDeal(latest, { secret: SECRET, par: 9 }, { current: "UTC", moves: [] }, now);
const withScores = (scores) =>
  scores.reduce((deal, score, at) => withFinisher(deal, { id: `${at}`, name: "", score }), dealAfter(undefined, NOON));

slowTest("skill decides the deals that are found, in fresh tries too", () => {
  const openings = [1, 2, 3, 4].map((seed) => openingOf(findDeal(seeded(seed)).secret));
  const triesBy = (strategy, each) =>
    openings.flatMap((opening) =>
      Array.from({ length: each }, (_, at) => playOut(opening, strategy, seeded(1000 + at))),
    );
  const shareLost = (tries) => tries.filter(({ score }) => score < 0).length / tries.length;
  const byHard = triesBy(STRATEGIES.hard, 5);
  expect(shareLost(triesBy(STRATEGIES.easy, 1))).toBe(1);
  expect(shareLost(triesBy(({ moves }, random) => moves[random(moves.length)], 50))).toBeGreaterThanOrEqual(0.7);
  expect(shareLost(byHard)).toBeLessThanOrEqual(0.25);
  expect(byHard.filter(({ choices }) => choices >= 4).length).toBeGreaterThanOrEqual(15);
});

test("the board keeps ten, and still places everyone, equals together", () => {
  const deal = withScores([-4, ...Array(12).fill(7), 20, -4, 3]);
  expect(deal.best.map(({ id }) => Number(id))).toEqual([13, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect([20, 7, 3, -4].map((score) => placeOf(deal, { score }).place)).toEqual([1, 2, 14, 15]);
  expect(placeOf(deal, { score: 3 }).players).toBe(16);
});

test("yesterday's winners are all who shared first place, and are only yesterday's", () => {
  const deal = withScores([5, 8, 8]);
  expect(winnersOf(yesterdayOf(dealAfter(deal, NOON + DAY_MS)))).toMatchObject({
    winners: [{ id: "1" }, { id: "2" }],
    count: 2,
  });
  expect(winnersOf(yesterdayOf(dealAfter(deal, NOON + 2 * DAY_MS)))).toEqual({ winners: [], count: 0 });
});

test("a choice is green, yellow under 10 points, and red from there", () => {
  expect(marksOf([0, 9.9, 10, 0])).toEqual({ squares: "🟩🟨🟥🟩", mistakes: 2 });
});

test.each([
  ["winners come first, then the fewest mistakes, then the score", true, [3, 2, 1, 0, 4, 5]],
  ["a deal from before the upgrade goes by the score", undefined, [0, 1, 3, 2, 5, 4]],
])("%s", (_, ranksByPlay, order) => {
  const [scores, mistakes] = [
    [30, 20, 2, 5, -9, 0],
    [3, 1, 0, 0, 0, 1],
  ];
  const deal = scores.reduce(
    (before, score, at) => withMarks(before, { id: `${at}`, name: "", score, squares: "", mistakes: mistakes[at] }),
    { ...withScores(scores), ranksByPlay },
  );
  for (const board of [deal, yesterdayOf(dealAfter(deal, NOON + DAY_MS))])
    expect(placed(board).map(({ id, place }) => [Number(id), place])).toEqual(order.map((id, at) => [id, at + 1]));
});

test("a review brings someone onto a full board, and counts them once", () => {
  const deal = withMarks(withScores([...Array(12).fill(7), 1]), { id: "12", name: "", score: 1, ...marksOf([0]) });
  expect(deal.best[0].id).toBe("12");
  expect(placeOf(deal, { score: 7 })).toEqual({ place: 2, players: 13 });
});

const HOURS_AHEAD = {
  "Pacific/Pago_Pago": -11,
  "America/Bogota": -5,
  UTC: 0,
  "Africa/Lagos": 1,
  "Australia/Brisbane": 10,
  "Pacific/Kiritimati": 14,
};

test("whenever the zone moves, and either way, a streak ends only by missing a day of 24 hours or more", () => {
  const zone = fc.constantFrom(...Object.keys(HOURS_AHEAD));
  const hour = fc.integer({ min: 0, max: 6 * 24 });
  const hours = fc.uniqueArray(hour, { minLength: 2, maxLength: 9 });
  const seen = new Set();
  const holds = (from, to, movesAt, plays, othersLook) => {
    let [zones, latest, player] = [{ current: from, moves: [] }, undefined, NEW_DAILY_PLAYER];
    // An hour at a time, it counts how long each day's deal was there for the asking.
    const hoursOpen = new Map();
    const finished = [];
    for (let at = -48; at <= 6 * 24; at++) {
      const now = NOON + (at + 0.5) * HOUR_MS;
      if (at === movesAt && from !== to) zones = { current: to, moves: [{ at: now - 0.5 * HOUR_MS, from, to }] };
      const date = Math.floor((now + HOURS_AHEAD[zones.current] * HOUR_MS) / DAY_MS);
      const isDealt = latest && isRunning(latest, now);
      const day = isDealt ? latest.day : Math.max(date, (latest?.day ?? 0) + 1);
      hoursOpen.set(day, (hoursOpen.get(day) ?? 0) + 1);
      if (!plays.includes(at) && !othersLook.includes(at)) continue;
      const shown = streakOn(dealDay(latest, zones, now), player);
      // Each deal needs a secret of its own.
      const found = { secret: SECRET.slice(0, -5) + day, par: 9 };
      if (!isDealt) latest = nextDeal(latest, found, zones, now);
      expect([latest.day, streakOn(latest, player)]).toEqual([day, shown]);
      if (!plays.includes(at) || finished.includes(day)) continue;

      const missed = Array.from({ length: day - (finished.at(-1) ?? day - 1) - 1 }, (_, back) => day - 1 - back);
      const isKept = missed.every((one) => (hoursOpen.get(one) ?? 0) < 24);
      const days = isKept ? player.streak.days + 1 : 1;
      player = afterTry(latest, player);
      expect(player.streak.days).toBe(days);
      finished.push(day);
      if (missed.length > 0) seen.add(`${isKept ? "kept" : "ended"} after ${Math.min(2, missed.length)}`);
    }
  };
  fc.assert(fc.property(zone, zone, hour, hours, fc.uniqueArray(hour, { maxLength: 3 }), holds), {
    seed: 25,
    numRuns: 400,
  });
  expect([...seen].sort()).toEqual(["ended after 1", "ended after 2", "kept after 1", "kept after 2"]);
});
