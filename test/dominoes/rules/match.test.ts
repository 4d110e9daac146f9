import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { deal } from "../../../src/features/dominoes/rules/match/deal.ts";
import { dominoesIn, endsTotal, openEnds } from "../../../src/features/dominoes/rules/match/layout.ts";
import { firstPosition } from "../../../src/features/dominoes/rules/match/match.ts";
import { scoreHand } from "../../../src/features/dominoes/rules/match/scoring.ts";
import { legalMoves, viewOf } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { dominoOf, pipsIn } from "../../../src/features/dominoes/rules/match/tile.ts";
import { seeded, shuffled } from "../../../src/platform/basics/random.ts";
import { ALL_RULES, playOut, position, randomMatch, rulesOf, tiles } from "../../support/matches.ts";
import { seeds } from "../../support/slow.ts";

describe("the deal", () => {
  test("two players and partners take 7 tiles; three or four take 5", () => {
    const sizes = ALL_RULES.slice(0, 4)
      .map((rules) => firstPosition(rules, seeded(1)))
      .map(({ hands, boneyard }) => [hands[0].length, boneyard.length]);
    expect(sizes).toEqual([
      [7, 14],
      [5, 13],
      [5, 8],
      [7, 0],
    ]);
  });

  test("in the regional games every seat takes 7", () => {
    const sizes = ALL_RULES.slice(12).flatMap((rules) =>
      firstPosition(rules, seeded(1)).hands.map(({ length }) => length),
    );
    expect(new Set(sizes)).toEqual(new Set([7]));
  });

  test("the first hand opens with the highest double, or else the heaviest tile", () => {
    let withNoDouble = 0;
    for (let seed = 0; seed < 3000; seed++) {
      const match = firstPosition(rulesOf("draw"), seeded(seed));
      const held = match.hands.flat().map(dominoOf);
      const doubles = held.filter(({ isDouble }) => isDouble);
      if (doubles.length === 0) withNoDouble += 1;
      const [best] = (doubles.length > 0 ? doubles : held).sort((a, b) => b.weight - a.weight || b.major - a.major);
      assert.deepEqual(
        legalMoves(match).map(({ tile }) => dominoOf(tile)),
        [best],
      );
      assert(match.hands[match.turn].includes(match.mustLead));
    }
    expect(withNoDouble).toBeGreaterThan(0);
  });

  test("a shuffle gives every order exactly once", () => {
    const orders = [0, 1].flatMap((second) =>
      [0, 1, 2].map((third) => shuffled([..."abc"], (below) => [0, second, third][below - 1]).join("")),
    );
    expect(new Set(orders).size).toBe(6);
    expect(deal(rulesOf("draw"), "secret", 2, 1)).toMatchObject({ turn: 1, mustLead: null });
  });
});

describe("a hand", () => {
  test("a tile that does not fit, or is not held, is refused", () => {
    const match = playOut(position(rulesOf("block"), ["1-2 6-6", "2-3 4-5"]), "1-2");
    for (const move of ["4-5 A", "2-3 A", "2-3 C", "2-2 B"]) expect(() => playOut(match, move)).toThrow(/not legal/);
  });

  test("in Block a player passes, and in Draw draws until they can play", () => {
    const led = (game, boneyard) => playOut(position(rulesOf(game), ["1-2 2-6 0-0", "4-5"], boneyard), "1-2");
    expect(led("block", "3-3 1-4 5-5")).toMatchObject({
      turn: 0,
      boneyard: tiles("3-3 1-4 5-5"),
      happenings: [{}, { kind: "pass", seat: 1 }],
    });
    expect(led("draw", "3-3 1-4 5-5")).toMatchObject({
      turn: 1,
      boneyard: tiles("5-5"),
      happenings: [{}, { kind: "draw", tiles: 2 }],
    });
    expect(led("draw", "3-3")).toMatchObject({
      turn: 0,
      boneyard: [],
      happenings: [{}, { kind: "draw", tiles: 1 }, { kind: "pass" }],
    });
  });

  test("going out scores all other hands, and the winner leads any tile", () => {
    const next = playOut(position(rulesOf("draw", 3), ["1-2", "4-5 6-6", "0-3"]), "1-2");
    expect(next).toMatchObject({ scores: [24, 0, 0], hand: 2, turn: 0, lastHand: { ending: "out", points: 24 } });
    expect(legalMoves(next)).toHaveLength(5);
  });

  test("a blocked hand goes to the lightest, and a tie scores nothing and opens afresh", () => {
    expect(playOut(position(rulesOf("block"), ["1-1 5-6", "0-2"]), "1-1")).toMatchObject({
      scores: [0, 11],
      turn: 1,
      lastHand: { ending: "blocked" },
    });
    const tied = playOut(position(rulesOf("block"), ["1-1 2-4", "3-3"]), "1-1");
    expect([tied.scores, tied.lastHand.winner, legalMoves(tied).length]).toEqual([[0, 0], null, 1]);
  });

  test.each([
    ["a side that goes out scores only the other side", [0, 5, 30, 7], { seat: 0 }, { winner: 0, points: 12 }],
    ["the lighter side wins a block, and its lighter hand leads", [1, 9, 20, 4], null, { winner: 3, points: 21 }],
    ["of equal partners the earlier seat leads", [9, 4, 9, 4], null, { winner: 1, points: 18 }],
    ["equal sides score nothing", [1, 5, 9, 5], null, { winner: null, points: 0 }],
  ])("partners: %s", (_, pips, wentOut, result) => {
    expect(scoreHand(rulesOf("block", 4, true), pips, wentOut)).toEqual(result);
  });

  test("the match is won at 100, and not at 99", () => {
    const from = (score) => playOut(position(rulesOf("draw"), ["1-2", "4-5"], "", { scores: [score, 0] }), "1-2");
    expect([from(90).winner, from(91).winner, legalMoves(from(91))]).toEqual([null, 0, []]);
  });
});

describe("All Fives", () => {
  test("the worked example", () => {
    let match = position(rulesOf("fives"), ["5-5 3-5 3-3 6-6", "0-5 2-5 0-1"]);
    const steps = ["5-5", "0-5 A", "3-5 B", "2-5 C", "3-3 B"].map((move) => {
      match = playOut(match, move);
      return [endsTotal(match.layout, match.rules), match.happenings.findLast(({ kind }) => kind === "play").points];
    });
    expect(steps).toEqual([
      [10, 10],
      [10, 10],
      [3, 0],
      [5, 5],
      [8, 0],
    ]);
    expect(match.scores).toEqual([10, 15]);
  });

  test("the first double is the spinner wherever it falls, and its ends open after its sides", () => {
    const ends = (match) =>
      openEnds(match.layout, match.rules)
        .map(({ pips, counts }) => `${pips}:${counts}`)
        .join(" ");
    const spun = playOut(position(rulesOf("fives"), ["1-2 4-4 1-1 0-0", "2-4 3-4 1-6"]), "1-2", "2-4", "4-4");
    expect(ends(spun)).toBe("1:1 4:8");
    expect(ends(playOut(spun, "3-4"))).toBe("1:1 3:3 4:0 4:0");
    expect(ends(playOut(spun, "3-4", "1-1"))).toBe("1:2 3:3 4:0 4:0");
  });

  test("a hand's score is rounded to the nearest 5", () => {
    expect([2, 3, 12, 13].map((pips) => scoreHand(rulesOf("fives"), [0, pips], { seat: 0 }).points)).toEqual([
      0, 5, 10, 15,
    ]);
  });

  test("150 wins in mid-hand", () => {
    const match = playOut(position(rulesOf("fives"), ["5-5 1-1", "0-5"], "", { scores: [140, 149] }), "5-5");
    expect(match).toMatchObject({ winner: 0, scores: [150, 149], lastHand: { ending: "target" } });
  });
});

const TARGETS = { block: 100, draw: 100, fives: 150, dominican: 200, jamaican: 6, "six-love": 3, brazilian: 6 };

test.each(ALL_RULES)("seeded matches of $game for $seats (partners: $partners) keep every invariant", (game) => {
  // To 6, random six-love takes about 90 hands.
  const rules = game.game === "six-love" ? { ...game, target: TARGETS["six-love"] } : game;
  const sideOf = (seat) => (rules.partners ? seat % 2 : seat);
  let steps = 0;
  for (let seed = 0; seed < seeds(5, 80); seed++) {
    const random = seeded(seed);
    for (const { before, move, after } of randomMatch(rules, seed)) {
      assert(++steps < 80 * 1000, "a match does not end");
      const all = [...[...after.hands.flat(), ...after.boneyard].map(dominoOf), ...dominoesIn(after.layout)];
      assert.deepEqual([all.length, new Set(all.map(String)).size], [28, 28]);

      const hasEnded = after.lastHand !== before.lastHand;
      const { root, arms } = hasEnded ? after.lastHand.layout : after.layout;
      for (const [end, arm] of arms.entries()) {
        arm.reduce((showing, [inner, outer]) => assert.equal(inner, showing) ?? outer, root[end % 2]);
        if (end >= 2 && arm.length > 0)
          assert(rules.game === "fives" && root[0] === root[1] && arms[0].length && arms[1].length);
      }

      const scores = [...before.scores];
      const total = endsTotal({ root, arms }, rules);
      if (rules.game === "fives" && total % 5 === 0) scores[sideOf(before.turn)] += total;
      const { winner, hands, ending } = hasEnded ? after.lastHand : {};
      const playsAgain = ending === "target" || (!hasEnded && after.turn === before.turn);
      if (rules.game === "dominican" && rules.seats === 4 && playsAgain) scores[sideOf(before.turn)] += 25;
      if (ending === "out") assert.deepEqual([winner, hands[winner]], [before.turn, []]);
      if (ending === "blocked") {
        const bySide = scores.map((_, side) => hands.filter((_, seat) => sideOf(seat) === side).map(pipsIn));
        const weights = bySide.map((held) =>
          ["jamaican", "six-love"].includes(rules.game) ? Math.min(...held) : held[0] + (held[1] ?? 0),
        );
        const lightest = [...weights.keys()].filter((side) => weights[side] === Math.min(...weights));
        assert.deepEqual(winner === null ? [] : [sideOf(winner)], lightest.length === 1 ? lightest : []);
      }
      if (hasEnded && winner !== null && ending !== "target") {
        const rivals = pipsIn(hands.filter((_, seat) => sideOf(seat) !== sideOf(winner)).flat());
        const { minor, major, isDouble } = dominoOf(move.tile);
        const fitsBoth =
          String(
            openEnds(before.layout ?? { root, arms }, rules)
              .map(({ pips }) => pips)
              .sort(),
          ) === `${minor},${major}`;
        const isOut = ending === "out";
        scores[sideOf(winner)] += {
          block: rivals,
          draw: rivals,
          fives: 5 * Math.round(rivals / 5),
          dominican: pipsIn(hands.flat()) + (isOut && fitsBoth && !isDouble ? 25 : 0),
          jamaican: 1,
          "six-love": 1,
          brazilian: isOut ? 1 + Number(isDouble) + 2 * Number(fitsBoth) : 1,
        }[rules.game];
      }
      if (rules.game === "six-love" && scores.every((score) => score > 0)) scores.fill(0);
      assert.deepEqual(after.scores, scores);
      assert.equal(
        after.winner ?? -1,
        scores.findIndex((score) => score >= TARGETS[rules.game]),
      );

      // Deal the tiles that a seat cannot see anew, and it must see just the same.
      const seat = random(rules.seats);
      const hidden = shuffled([...after.hands.filter((_, other) => other !== seat).flat(), ...after.boneyard], random);
      const swapped = after.hands.map((own, other) => (other === seat ? own : hidden.splice(0, own.length)));
      const mustLead = after.mustLead === null ? null : after.turn === seat ? after.mustLead : swapped[after.turn][0];
      assert.equal(
        JSON.stringify(viewOf({ ...after, hands: swapped, boneyard: hidden, mustLead }, seat)),
        JSON.stringify(viewOf(after, seat)),
      );
    }
  }
  expect(steps).toBeGreaterThan(seeds(5, 80) * 20);
});

test("what draws and passes reveal does not depend on which tiles were drawn", () => {
  const seen = (held, boneyard) => viewOf(playOut(position(rulesOf("draw"), ["1-2 2-6", held], boneyard), "1-2"), 0);
  expect(seen("4-5", "3-3 1-4 5-5")).toEqual(seen("0-6", "4-4 2-2 1-1"));
});
