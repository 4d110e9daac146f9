import fc from "fast-check";
import { expect, test } from "vitest";
import { careerAfter, KEPT_RIVALS, ladderOf, NEW_CAREER } from "../../../src/features/dominoes/rules/ratings/career.ts";
import { hasWon, placings } from "../../../src/features/dominoes/rules/ratings/placing.ts";
import { skillAfter } from "../../../src/features/dominoes/rules/ratings/skill.ts";
import { resultNow } from "../../../src/features/dominoes/rules/table/forfeits.ts";
import { leave } from "../../../src/features/dominoes/rules/table/leaving.ts";
import { position, rulesOf } from "../../support/matches.ts";
import { seatedAt } from "../../support/tables.ts";

// What OpenSkill 5.0.1 gives for the same matches.
test.each([
  [
    "two newcomers",
    [[[25, 25 / 3]], [[25, 25 / 3]]],
    [0, 1],
    [
      [27.6354, 8.0659],
      [22.3646, 8.0659],
    ],
  ],
  [
    "partners",
    [
      [
        [30, 4],
        [20, 8],
      ],
      [
        [27, 2],
        [26, 6],
      ],
    ],
    [1, 0],
    [
      [29.4338, 3.964],
      [17.7361, 7.7017],
      [27.1417, 1.9985],
      [27.2736, 5.9125],
    ],
  ],
  [
    "four sides with a tie",
    [[[22, 5]], [[31, 3]], [[25, 7]], [[18, 2]]],
    [0, 2, 2, 1],
    [
      [23.6033, 4.9753],
      [30.2575, 2.986],
      [23.2458, 6.5963],
      [18.2168, 2.0006],
    ],
  ],
])("skills follow the published system: %s", (_, teams, ranks, expected) => {
  const sides = teams.map((team, at) => ({ rank: ranks[at], skills: team.map(([mu, sigma]) => ({ mu, sigma })) }));
  const after = sides.flatMap((side) => side.skills.map((skill) => skillAfter(skill, side, sides)));
  expect(after.map(({ mu, sigma }) => [mu, sigma])).toEqual(
    expected.map((pair) => pair.map((value) => expect.closeTo(value, 3))),
  );
});

function tableWith({ scores, partners = false, left = [], silent = [] }) {
  const seats = partners ? 4 : scores.length;
  const people = Array.from({ length: seats }, (_, seat) => ({ id: String(seat), name: "Player" }));
  const match = position(rulesOf("block", seats, partners), [], "", { scores });
  const { table } = seatedAt(match, people)[0][1];
  for (const seat of silent) Object.assign(table.seats[seat], { missedTurns: 2, forfeitOrder: 1 });
  const ending = left.reduce((now, seat) => leave(now, String(seat)), table);
  const start = { ...match, winner: scores.includes(100) ? scores.indexOf(100) : null };
  return { ...ending, result: resultNow({ ...ending, match: { start, moves: [] } }) };
}

test.each([
  ["sides rank by score", { scores: [40, 100, 70] }, [2, 0, 1], [1]],
  ["partners share a place", { scores: [100, 5], partners: true }, [0, 1, 0, 1], [0, 2]],
  ["a leaver loses though the computer wins in their seat", { scores: [100, 5, 30], left: [0] }, [2, 1, 0], [2]],
  ["so does someone who missed their last two turns", { scores: [100, 5], silent: [0] }, [1, 0], [1]],
  ["a leaver's partner loses too", { scores: [100, 5], partners: true, left: [2] }, [1, 0, 1, 0], [1, 3]],
  ["the first leaver is last", { scores: [100, 90, 0], left: [0, 1] }, [2, 1, 0], [2]],
  ["if everyone leaves, the first has lost", { scores: [0, 90], left: [1, 0] }, [0, 1], [0]],
  ["of two sides that went, the later wins", { scores: [100, 5], partners: true, left: [0, 1] }, [1, 0, 1, 0], [1, 3]],
])("%s", (_, how, ranks, winners) => {
  const table = tableWith(how);
  const placed = placings(table);
  expect(placed.map(({ rank }) => rank)).toEqual(ranks);
  expect(placed.flatMap((one, seat) => (hasWon(one) ? [seat] : []))).toEqual(winners);
});

test("an outright winner never loses rating, and nobody gains by a forfeit", () => {
  const skill = fc.record({ mu: fc.integer({ min: 0, max: 50 }), sigma: fc.integer({ min: 1, max: 8 }) });
  const skills = fc.array(skill, { minLength: 4, maxLength: 4 });
  const check = (before, left, partners) => {
    const table = tableWith({ scores: partners ? [100, 3] : [100, 3, 20, 50], partners, left });
    const entrants = placings(table).map((one, seat) => ({
      ...one,
      career: { ...NEW_CAREER, skill: before[seat] },
    }));
    expect(entrants).toHaveLength(4);
    for (const [seat, entrant] of entrants.entries()) {
      const { skill, rivals } = careerAfter(entrant, entrants, "normal");
      const gain = skill.mu - before[seat].mu;
      if (entrant.hasForfeited) expect(rivals.filter(({ wins }) => wins > 0)).toEqual([]);
      if (hasWon(entrant)) expect(gain).toBeGreaterThan(0);
      if (left.includes(seat) && entrant.rank > 0) expect(gain).toBeLessThanOrEqual(0);
    }
  };
  fc.assert(fc.property(skills, fc.shuffledSubarray([0, 1, 2, 3], { maxLength: 3 }), fc.boolean(), check), {
    seed: 12,
  });
});

test("a career keeps only the latest rivals", () => {
  let career = NEW_CAREER;
  for (const rival of [...Array(KEPT_RIVALS).keys(), 0, KEPT_RIVALS]) {
    const entrant = (id, side, own) => ({
      person: { id, name: "" },
      side,
      rank: side,
      hasForfeited: false,
      career: own,
    });
    const entrants = [entrant("me", 0, career), entrant(`r${rival}`, 1, NEW_CAREER)];
    career = careerAfter(entrants[0], entrants, "normal");
  }
  expect(career.rivals).toHaveLength(KEPT_RIVALS);
  expect(career.rivals.filter(({ id }) => ["r0", "r1"].includes(id))).toEqual([{ id: "r0", wins: 2, losses: 0 }]);
});

test("the ladder lists those with three matches, and equal ratings share a place", () => {
  const people = [
    [900, 3],
    [1100, 3],
    [1300, 2],
    [1100, 9],
  ].map(([rating, matches], id) => ({ id, rating, matches }));
  expect(ladderOf(people).map(({ id, place }) => [id, place])).toEqual([
    [3, 1],
    [1, 1],
    [0, 3],
  ]);
});
