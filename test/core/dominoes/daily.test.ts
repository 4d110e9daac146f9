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

test.each([1, 2, 3, 4, 5])("skill decides the deal found from seed %i, in fresh tries too", (seed) => {
  const { secret, par } = findDeal(seeded(seed));
  const tryBy = (strategy, at = 0) => playOut(openingOf(secret), strategy, seeded(1000 + at));
  const anyMove = ({ moves }, random) => moves[random(moves.length)];
  expect(par).toBeGreaterThan(0);
  expect(tryBy(STRATEGIES.easy).score).toBeLessThan(0);
  expect(tryBy(STRATEGIES.hard).score).toBeGreaterThan(0);
  expect(tryBy(STRATEGIES.hard).choices).toBeGreaterThanOrEqual(4);
  expect(
    Array.from({ length: 200 }, (_, at) => tryBy(anyMove, at)).filter(({ score }) => score < 0).length,
  ).toBeGreaterThan(120);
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
