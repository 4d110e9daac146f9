import { expect, test } from "vitest";
import { STRATEGIES } from "../../../src/core/dominoes/computer/computer.ts";
import { nextDeal, placeOf, withFinisher } from "../../../src/core/dominoes/daily/deal.ts";
import { findDeal, playOut } from "../../../src/core/dominoes/daily/find.ts";
import { openingOf } from "../../../src/core/dominoes/daily/hand.ts";
import { seeded } from "../../../src/core/random.ts";
import { DAY_MS } from "../../../src/core/time.ts";
import { SECRET } from "../../support/players.ts";

const NOON = Date.UTC(2027, 0, 6, 12);
const dealAfter = (latest, now) => nextDeal(latest, { secret: SECRET, par: 9 }, "UTC", now);
const withScores = (scores) =>
  scores.reduce((deal, score, at) => withFinisher(deal, { id: `${at}`, name: "", score }), dealAfter(undefined, NOON));

test("skill decides the deals that are found, in fresh tries too", () => {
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
  expect([20, 7, 3, -4].map((score) => placeOf(deal, score).place)).toEqual([1, 2, 14, 15]);
  expect(placeOf(deal, 3).players).toBe(16);
});

test("yesterday's winners are all who shared first place, and are only yesterday's", () => {
  const deal = withScores([5, 8, 8]);
  expect(dealAfter(deal, NOON + DAY_MS).yesterday).toMatchObject({ winners: [{ id: "1" }, { id: "2" }], count: 2 });
  expect(dealAfter(deal, NOON + 2 * DAY_MS).yesterday).toEqual({ winners: [], count: 0 });
});
