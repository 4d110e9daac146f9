import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { anyTile } from "../../bench/computer.ts";
import { matchPlayedBy } from "../../bench/reviews.ts";
import { STRATEGIES } from "../../src/features/dominoes/rules/computer/computer.ts";
import { guesser } from "../../src/features/dominoes/rules/computer/guess.ts";
import { dominoesIn, openEnds } from "../../src/features/dominoes/rules/match/layout.ts";
import { stepsOf } from "../../src/features/dominoes/rules/match/log.ts";
import { applyMove } from "../../src/features/dominoes/rules/match/match.ts";
import { lackedBy, layoutAfter, viewOf } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { dominoOf, has, TILES } from "../../src/features/dominoes/rules/match/tile.ts";
import { factFor, reasonInPlayouts } from "../../src/features/reviews/rules/reasons.ts";
import { JUDGED_CHOICES, reviewOf } from "../../src/features/reviews/rules/review.ts";
import { reasonText } from "../../src/features/reviews/views/review-reason.ts";
import { seeded } from "../../src/platform/basics/random.ts";
import { english } from "../../src/platform/languages/language.ts";
import { ALL_RULES, lastTile, position, randomMatch, rulesOf, tiles } from "../support/matches.ts";

const match = matchPlayedBy(anyTile, rulesOf("draw"), 1);
const steps = [...stepsOf(match)];
const review = reviewOf(match, 0);

const lineOf = (left, right) => ({ root: [0, 1], arms: [[[0, left]], [[1, right]], [], []] });
const oneMove = (start, tile, end) => reviewOf({ start, moves: [[tiles(tile)[0], end, "person"]] }, 0);

test("a review is the same every time, and gives the seat's own mistakes, worst first", () => {
  expect(reviewOf(structuredClone(match), 0)).toEqual(review);
  const costs = review.mistakes.map(({ cost }) => cost);
  expect(costs.length).toBeGreaterThan(3);
  expect(costs).toEqual(costs.toSorted((one, other) => other - one));
  expect(costs.at(-1)).toBeGreaterThan(3);
  for (const { step, played, better } of review.mistakes) {
    expect([steps[step].before.turn, steps[step].move]).toEqual([0, played]);
    expect(viewOf(steps[step].before, 0).moves).toContainEqual(better);
  }
  expect(review.isPartial).toBe(false);
});

test("tiles that the seat could not see do not change a verdict", () => {
  for (const mistake of review.mistakes) {
    const { before } = steps[mistake.step];
    const { hands, boneyard } = guesser(viewOf(before, 0), seeded(mistake.step))();
    const held = hands.map((set) => TILES.filter((tile) => has(set, tile)));
    const start = { ...before, secret: "another", hands: held, boneyard };
    expect(reviewOf({ start, moves: [match.moves[mistake.step]] }, 0).mistakes).toEqual([{ ...mistake, step: 0 }]);
  }
});

test("a move that the computer made for the seat is not judged", () => {
  const [worst, ...rest] = review.mistakes;
  const moves = match.moves.with(worst.step, [worst.played.tile, worst.played.end, "computer"]);
  expect(reviewOf({ ...match, moves }, 0)).toEqual({ ...review, choices: review.choices - 1, mistakes: rest });
});

test("moves that come to the same thing are no choice", () => {
  const sameEnds = position(rulesOf("block"), ["3-4 6-6", "2-2 4-5"], "", { layout: lineOf(3, 3) });
  expect(oneMove(sameEnds, "3-4", 1).choices).toBe(0);
  expect(oneMove(lastTile("block", [3, 5], "3-5"), "3-5", 0).choices).toBe(0);
});

test("going out on the end that scores nothing costs what the other scores", () => {
  const [tile] = tiles("3-5");
  expect(oneMove(lastTile("fives", [3, 5], "3-5"), "3-5", 1).mistakes).toEqual([
    {
      step: 0,
      played: { tile, end: 1 },
      better: { tile, end: 0 },
      cost: 10,
      reason: { kind: "scores", better: 10, played: 0 },
    },
  ]);
});

test("a move that wins the match is no mistake, though another would gain more", () => {
  // The rival can never play, so 3-6 goes on to win a heavy hand, while 2-3 on the 3 scores 5 at once.
  const more = { layout: lineOf(3, 3), scores: [145, 0] };
  const start = position(rulesOf("fives"), ["2-3 3-6", "4-4 5-5 4-5 0-4 0-5 1-4 1-5"], "", more);
  expect(oneMove(start, "2-3", 0)).toMatchObject({ choices: 1, mistakes: [] });
});

test("a move that wins the match in every line is no mistake", () => {
  const hands = ["1-1 4-5 1-6 3-6", "0-1 1-5 5-5 0-6 4-6 6-6"];
  // The other 18 tiles, in one line from a 1 to a 3.
  const line = [1, 2, 0, 0, 3, 1, 4, 0, 5, 2, 2, 3, 3, 4, 4, 2, 6, 5, 3];
  const laid = line.slice(1).map((pips, at) => [line[at], pips]);
  const layout = { root: laid[0], arms: [[], laid.slice(1), [], []] };
  const start = (scores) => position(rulesOf("draw"), hands, "", { layout, scores });
  expect(openEnds(layout, rulesOf("draw")).map(({ pips }) => pips)).toEqual([1, 3]);
  expect(oneMove(start([97, 17]), "1-1", 0)).toMatchObject({ choices: 1, mistakes: [] });
  expect(oneMove(start([0, 17]), "1-1", 0).mistakes).toHaveLength(1);
});

test("in All Fives to 5, scoring 5 is no mistake though another move scores 10", () => {
  const start = position({ ...rulesOf("fives"), target: 5 }, ["2-3 4-6", "4-4 5-5"]);
  expect(oneMove(start, "2-3", 0)).toMatchObject({ choices: 1, mistakes: [] });
});

/** Turns with the boneyard empty, where nothing has to be guessed. */
function lateInHand(game, seed, scores) {
  return [...randomMatch(rulesOf(game), seed)]
    .filter(({ before }) => before.turn === 0 && before.boneyard.length === 0)
    .map(({ before, move }) => ({ start: { ...before, scores }, move }));
}

test("with the match at stake, a mistake is a move that loses it where another does not", () => {
  const verdicts = Array.from({ length: 30 }).flatMap((_, seed) =>
    lateInHand("draw", seed, [99, 99]).flatMap(({ start, move }) => {
      const { choices, mistakes } = reviewOf({ start, moves: [[move.tile, move.end, "person"]] }, 0);
      if (choices === 0) return [];
      const resultOf = (first) => {
        let now = applyMove(start, first);
        while (now.winner === null && now.hand === start.hand)
          now = applyMove(now, STRATEGIES.normal(viewOf(now, now.turn), seeded(0)));
        return Math.sign(now.scores[0] - now.scores[1]);
      };
      const [played, best] = [resultOf(move), Math.max(...viewOf(start, 0).moves.map(resultOf))];
      expect(mistakes.length).toBe(played < best ? 1 : 0);
      return `${played} of ${best}`;
    }),
  );
  expect(verdicts).toEqual(expect.arrayContaining(["1 of 1", "-1 of 1", "-1 of -1"]));
});

test("where no fact explains a mistake, the playouts do", () => {
  const unexplained = review.mistakes.filter(
    ({ step, played, better }) => !factFor(viewOf(steps[step].before, 0), played, better),
  );
  expect(unexplained.length).toBeGreaterThan(0);
  for (const { reason } of unexplained) expect(reason.better).toBeGreaterThan(reason.played);

  const played = { gain: -2.5, handsWon: 0.38, matchesWon: 0.1, matchesLost: 0 };
  const text = (better) => reasonText(english, reasonInPlayouts({ ...played, gain: 4, ...better }, played), []);
  expect(text({ handsWon: 0.61 })).toBe("The better move wins this hand 61 times in 100; yours, 38.");
  expect(text({ matchesWon: 0.3 })).toBe("The better move wins the match in this hand 30 times in 100; yours, 10.");
  expect(text({ handsWon: 0.3 })).toBe("The better move averages +4 points in this hand; yours, -2.5.");
});

test("of a long match only the last choices are judged, and a review says when it is not of the whole", () => {
  const long = matchPlayedBy(anyTile, { ...rulesOf("block"), target: 500 }, 1);
  const { choices, mistakes, isPartial } = reviewOf(long, 0);
  expect([choices, isPartial]).toEqual([JUDGED_CHOICES, true]);
  expect(Math.max(...mistakes.map(({ step }) => step))).toBeGreaterThan(0.9 * long.moves.length);

  const secondDeal = steps.find(({ after }) => after.hand === 2).after;
  for (const start of [steps[0].after, secondDeal]) expect(reviewOf({ start, moves: [] }, 0).isPartial).toBe(true);
});

const shows = (domino, pips) => domino.minor === pips || domino.major === pips;

/** What a move really leaves, with every tile face up. */
function truthAfter(before, move) {
  const view = viewOf(before, before.turn);
  const layout = layoutAfter(before, move);
  const ends = openEnds(layout, before.rules).map(({ pips }) => pips);
  const kept = view.tiles.filter((tile) => tile !== move.tile).map(dominoOf);
  // A target of 0 ends the match on this move, so that it is the last thing that happened.
  const { happenings } = applyMove({ ...before, rules: { ...before.rules, target: 0 } }, move);
  return {
    ends,
    kept,
    domino: dominoOf(move.tile),
    points: happenings.at(-1).points,
    fitting: kept.filter((one) => ends.some((pips) => shows(one, pips))).length,
    // Each number is on seven tiles.
    unplayed: (pips) => 7 - dominoesIn(layout).filter((one) => shows(one, pips)).length,
    own: (pips) => kept.filter((one) => shows(one, pips)).length,
  };
}

const IS_TRUE = {
  scores: (reason, { better, played }) =>
    reason.better === better.points && reason.played === played.points && better.points > played.points,
  blocks: ({ seat, numbers }, { better, played, next, lacks }) =>
    seat === next &&
    String([...new Set(better.ends)].sort()) === String(numbers) &&
    numbers.every((pips) => lacks(seat, pips)) &&
    played.ends.some((pips) => !lacks(seat, pips)),
  "partner-lacks": ({ seat, pips }, { better, played, partner, lacks }) =>
    seat === partner && lacks(seat, pips) && played.ends.includes(pips) && !better.ends.some((end) => lacks(seat, end)),
  "own-end": ({ pips }, { better, played }) => {
    const owns = (left) => left.ends.includes(pips) && left.own(pips) > 0 && left.own(pips) === left.unplayed(pips);
    return owns(better) && !owns(played);
  },
  "kept-double": ({ tile, others }, { better, played }) =>
    better.domino === dominoOf(tile) &&
    better.domino.isDouble &&
    played.kept.includes(better.domino) &&
    others === played.unplayed(better.domino.major) - 1,
  fits: (reason, { better, played }) =>
    reason.better === better.fitting && reason.played === played.fitting && better.fitting > played.fitting,
  "rival-lacks": ({ seat, pips }, { better, played, next, lacks }) =>
    seat === next && lacks(seat, pips) && better.ends.includes(pips) && !played.ends.some((end) => lacks(seat, end)),
  sheds: ({ pips }, { better, played }) => pips > 1 && pips === better.domino.weight - played.domino.weight,
  "last-of-number": ({ pips }, { better, played }) =>
    shows(played.domino, pips) &&
    played.own(pips) === 0 &&
    better.own(better.domino.minor) > 0 &&
    better.own(better.domino.major) > 0,
};

test("every fact is true of its position, tells the two moves apart, and is one short sentence", () => {
  const players = ["Ana", "Ben", "Cleo", "Dara"].map((name) => ({ name }));
  const seen = new Set();
  for (const [seed, rules] of ALL_RULES.entries()) {
    for (const { before, move } of randomMatch({ ...rules, ...(rules.game === "six-love" && { target: 2 }) }, seed)) {
      const { turn, hands } = before;
      const view = viewOf(before, turn);
      const table = {
        next: (turn + 1) % rules.seats,
        partner: rules.partners ? (turn + 2) % 4 : null,
        lacks: (seat, pips) =>
          lackedBy(view, seat).includes(pips) && !hands[seat].some((tile) => shows(dominoOf(tile), pips)),
      };
      for (const better of view.moves) {
        const reason = factFor(view, move, better);
        if (!reason) continue;
        seen.add(reason.kind);
        const truth = { ...table, better: truthAfter(before, better), played: truthAfter(before, move) };
        assert(IS_TRUE[reason.kind](reason, truth), JSON.stringify({ rules, reason }));
        assert.match(reasonText(english, reason, players), /^[^.{]{30,90}\.$/);
      }
    }
  }
  expect([...seen].sort()).toEqual(Object.keys(IS_TRUE).sort());
});
