import assert from "node:assert/strict";
import { expect, onTestFinished, test } from "vitest";
import { winRate } from "../../../bench/computer.ts";
import { STRATEGIES } from "../../../src/features/dominoes/rules/computer/computer.ts";
import { guesser } from "../../../src/features/dominoes/rules/computer/guess.ts";
import { Playout } from "../../../src/features/dominoes/rules/computer/playout.ts";
import { openEnds } from "../../../src/features/dominoes/rules/match/layout.ts";
import { RULE_SETS } from "../../../src/features/dominoes/rules/match/rules.ts";
import { viewOf } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { has, setOf, suit } from "../../../src/features/dominoes/rules/match/tile.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { ALL_RULES, playOut, position, randomMatch, rulesOf, tiles } from "../../support/matches.ts";
import { seeds, slowTest } from "../../support/slow.ts";

const playoutOf = (match) =>
  new Playout(viewOf(match, match.turn)).begin({ hands: match.hands.map(setOf), boneyard: match.boneyard });

test.each(ALL_RULES)("the fast playout agrees with the rules in $game for $seats (partners: $partners)", (rules) => {
  for (let seed = 0; seed < seeds(3, 20); seed++) {
    let carried = null;
    // Each point more doubles the length of a six-love match.
    const target = rules.game === "six-love" ? 1 + (seed % 3) : seed % 2 === 0 ? undefined : 3 * seed;
    for (const { before, move, after } of randomMatch({ ...rules, target }, seed)) {
      carried ??= playoutOf(before);
      const hasEnded = after.lastHand !== before.lastHand;
      for (const playout of [carried, playoutOf(before)]) {
        playout.play(move);
        assert.deepEqual([playout.isOver, playout.scores], [hasEnded, after.scores]);
        if (hasEnded) continue;
        const ends = openEnds(after.layout, rules).map(({ pips }) => pips);
        assert.deepEqual([playout.turn, playout.hands, playout.ends], [after.turn, after.hands.map(setOf), ends]);
      }
      if (hasEnded) carried = null;

      // The true hand always fits what is ruled out, the most constrained place first.
      for (const [seat, known] of after.ruledOut.entries()) {
        assert.equal(known.length, after.hands[seat].length);
        for (const [at, cannotBe] of known.entries())
          assert(after.hands[seat].filter((tile) => !has(cannotBe, tile)).length > at);
      }
    }
  }
});

test("guessed deals respect what a pass revealed, and vary", () => {
  const match = playOut(position(rulesOf("block"), ["1-2 2-6 0-0", "4-5 3-3 6-6"]), "1-2");
  const guess = guesser(viewOf(match, 0), seeded(1));
  const theirs = Array.from({ length: 200 }, () => guess().hands[1]);
  expect(theirs.filter((hand) => hand & (suit(1) | suit(2) | setOf(tiles("0-0"))))).toEqual([]);
  expect(new Set(theirs).size).toBeGreaterThan(50);
});

test("easy plays its heaviest tile, and normal sheds a double", () => {
  const view = viewOf(playOut(position(rulesOf("draw"), ["0-4 0-0", "4-4 4-5 1-1"]), "0-4"), 1);
  expect([STRATEGIES.easy(view).tile, STRATEGIES.normal(view).tile]).toEqual(tiles("4-5 4-4"));
});

test("normal and hard keep the tile that goes out with a bonus, where the game has one", () => {
  // The rival cannot play, so 3-6 and then the double goes out.
  const layout = { root: [0, 1], arms: [[[0, 3]], [[1, 3]], [], []] };
  const choice = (level, game) => {
    const ruledOut = [
      [0, 0],
      [suit(3) | suit(6), suit(3) | suit(6)],
    ];
    const match = position(rulesOf(game), ["3-3 3-6", "4-4 2-5"], "", { layout, ruledOut });
    return STRATEGIES[level](viewOf(match, 0), seeded(1)).tile;
  };
  expect([choice("normal", "block"), choice("normal", "brazilian"), choice("hard", "brazilian")]).toEqual(
    tiles("3-3 3-6 3-6"),
  );
});

const { easy, normal, hard } = STRATEGIES;

test("the normal level beats the easy one", () => {
  expect(winRate(rulesOf("draw"), normal, easy, 200)).toBeGreaterThan(0.7);
});

slowTest("the hard level beats the normal one", () => {
  expect(winRate(rulesOf("draw"), hard, normal, 40)).toBeGreaterThan(0.68);
});

test("a new row of rules is played by the match and the playouts alike", () => {
  RULE_SETS.threes = {
    ...RULE_SETS.block,
    target: 61,
    playScoring: { multipleOf: 3 },
    handScoring: { pipsOf: "rivals", roundedTo: 3 },
  };
  onTestFinished(() => void delete RULE_SETS.threes);
  const rules = rulesOf("threes");
  expect(playOut(position(rules, ["3-3 3-6", "0-3 1-1"]), "3-3", "0-3", "3-6").scores).toEqual([6 + 6 + 3, 6]);
  for (let seed = 0; seed < 20; seed++) {
    for (const { before, move, after } of randomMatch(rules, seed)) {
      const playout = playoutOf(before);
      playout.play(move);
      assert.deepEqual(playout.scores, after.scores);
      assert.equal(after.winner !== null, Math.max(...after.scores) >= 61);
    }
  }
});
