import { describe, expect, test } from "vitest";
import { isLegal } from "../../../src/features/dominoes/rules/match/match.ts";
import { isSixLove, scoreHand } from "../../../src/features/dominoes/rules/match/scoring.ts";
import { viewOf } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { dominoOf } from "../../../src/features/dominoes/rules/match/tile.ts";
import { chooseRules } from "../../../src/features/dominoes/rules/table/terms.ts";
import { lastTile, playOut, position, roundOfPasses, rulesOf, tiles } from "../../support/matches.ts";

describe("regional games", () => {
  test.each([
    ["dominican", [3, 5], "3-5", 46, "capicua"],
    ["dominican", [3, 5], "3-3", 21, undefined],
    ["dominican", [5, 5], "3-5", 21, undefined],
    ["jamaican", [3, 5], "3-5", 1, undefined],
    ["brazilian", [3, 5], "3-6", 1, undefined],
    ["brazilian", [3, 5], "5-5", 2, "carroca"],
    ["brazilian", [3, 5], "3-5", 3, "la-e-lo"],
    ["brazilian", [5, 5], "5-5", 4, "cruzada"],
    ["brazilian", [5, 5], "3-5", 1, undefined],
  ])("in %s, going out on ends %j with %s scores %i", (game, ends, tile, points, bonus) => {
    const { scores, lastHand } = playOut(lastTile(game, ends, tile), tile);
    expect([scores, lastHand.points, lastHand.bonus?.name]).toEqual([[points, 0], points, bonus]);
  });

  test.each([
    ["jamaican", [3, 8, 20, 9], 0, 1],
    ["dominican", [3, 8, 20, 9], 1, 40],
    ["brazilian", [3, 8, 20, 9], 1, 1],
    ["jamaican", [3, 3, 20, 9], null, 0],
    ["jamaican", [3, 8, 3, 9], 0, 1],
    ["dominican", [3, 8, 14, 9], null, 0],
  ])("in %s, a block with %j pips goes to seat %s for %i", (game, pips, winner, points) => {
    expect(scoreHand(rulesOf(game, 4, true), pips, null)).toEqual({ winner, points });
  });

  test("a pase redondo scores at once, and can win in mid-hand", () => {
    expect(playOut(roundOfPasses(), "1-2")).toMatchObject({ scores: [25, 0], turn: 0, hand: 1, lastHand: null });
    expect(playOut(roundOfPasses({ scores: [175, 0] }), "1-2")).toMatchObject({
      winner: 0,
      lastHand: { ending: "target", winner: 0, bonus: { name: "pase-redondo" } },
    });
  });

  test("there is no pase redondo in a blocked hand, or at three seats", () => {
    const blocked = position(rulesOf("dominican", 4, true), ["1-2 0-0", "3-3", "0-4", "5-5"]);
    expect(playOut(blocked, "1-2")).toMatchObject({ scores: [20, 0], lastHand: { ending: "blocked" } });
    expect(playOut(position(rulesOf("dominican", 3), ["1-2 2-6", "3-3", "4-4"]), "1-2").scores).toEqual([0, 0, 0]);
  });

  test.each(["dominican", "jamaican", "six-love", "brazilian"])("in %s, two or three seats draw", (game) => {
    for (const hands of [
      ["1-2 2-6", "4-5"],
      ["1-2 2-6", "4-5", "0-0"],
    ]) {
      const after = playOut(position(rulesOf(game, hands.length), hands, "3-3 1-4 5-5"), "1-2");
      expect([after.turn, after.hands[1].length, after.boneyard]).toEqual([1, 3, tiles("5-5")]);
    }
  });

  test.each([
    ["six-love", [0, 4], [0, 0], true],
    ["six-love", [0, 2, 1], [0, 0, 0], true],
    ["six-love", [0, 2, 0], [1, 2, 0], undefined],
    ["six-love", [4, 0], [5, 0], undefined],
    ["jamaican", [0, 4], [1, 4], undefined],
  ])("in %s, a hand won by the first of %j leaves %j", (game, scores, after, isWiped) => {
    const hands = ["1-2", "4-5", "6-6"].slice(0, scores.length);
    const next = playOut(position(rulesOf(game, scores.length), hands, "", { scores }), "1-2");
    expect([next.scores, next.lastHand.isWiped, next.turn]).toEqual([after, isWiped, 0]);
  });

  test.each([
    ["six-love", [6, 0], true],
    ["jamaican", [6, 3, 0], true],
    ["jamaican", [6, 1], false],
    ["brazilian", [6, 0], false],
  ])("in %s, %j is six love: %s", (game, scores, isIt) => {
    expect(isSixLove(rulesOf(game, scores.length), scores)).toBe(isIt);
  });
});

describe("a table's terms", () => {
  const named = (opponents, hasPartner = false) => ({ opponents, hasPartner });

  test.each([
    [{}, named(0), rulesOf("draw")],
    [{ seats: 4 }, named(0), rulesOf("draw", 4)],
    [{ partners: true }, named(1), rulesOf("draw", 4, true)],
    [{ seats: 2 }, named(2), rulesOf("draw", 3)],
    [{}, named(0, true), rulesOf("draw", 4, true)],
    [{}, { ...named(0), computers: 1 }, rulesOf("draw")],
    [{}, { ...named(0), computers: 2 }, rulesOf("draw", 3)],
    [{}, { ...named(0), computers: 3 }, rulesOf("draw", 4)],
    [{ game: "dominican" }, { ...named(0), computers: 1 }, rulesOf("dominican", 4, true)],
    [{ target: 30 }, named(0), { ...rulesOf("draw"), target: 30 }],
    [{ game: "dominican" }, named(0), rulesOf("dominican", 4, true)],
    [{ game: "dominican" }, named(1), rulesOf("dominican")],
    [{ game: "dominican" }, named(1, true), rulesOf("dominican", 4, true)],
    [{ game: "dominican" }, { ...named(1), computers: 2 }, rulesOf("dominican", 4, true)],
    [{ game: "jamaican" }, named(2), rulesOf("jamaican", 4, true)],
    [{ game: "jamaican" }, named(3), rulesOf("jamaican", 4)],
    [{ game: "brazilian", partners: false }, named(0), rulesOf("brazilian", 4)],
    [{ game: "brazilian", seats: 3 }, named(0), rulesOf("brazilian", 3)],
  ])("%j with %j named", (asked, whom, rules) => {
    expect(chooseRules(asked, whom)).toStrictEqual(rules);
  });

  test.each([
    [{ partners: false }, named(0, true), "partner-without-partners"],
    [{}, named(3, true), "too-many-opponents"],
    [{ partners: true }, named(3), "too-many-opponents"],
    [{ seats: 2 }, named(0, true), "partners-need-four"],
    [{ partners: true, seats: 3 }, named(0), "partners-need-four"],
  ])("%j with %j named is refused", (asked, whom, why) => {
    expect(() => chooseRules(asked, whom)).toThrow(expect.objectContaining({ problem: { kind: "table", why } }));
  });

  test("a chosen target wins the match in place of the game's own", () => {
    const to = (target) => playOut(position({ ...rulesOf("draw"), target }, ["1-2", "4-5"]), "1-2").winner;
    expect([to(9), to(10)]).toEqual([0, null]);
  });
});

describe("a tile that fits several ends", () => {
  const at = (game, root, arms, tile) => position(rulesOf(game), [tile, "6-6"], "", { layout: { root, arms } });
  const offered = (match) => viewOf(match, 0).moves.map(({ tile, end }) => `${dominoOf(tile)} ${"ABCD"[end]}`);
  const arm = (...pips) => pips.slice(1).map((outer, at) => [pips[at], outer]);

  test.each([
    ["two plain fives", "fives", [2, 3], [arm(2, 5), arm(3, 5), [], []], "1-5", "A"],
    ["a lone double", "fives", [5, 5], [[], [], [], []], "1-5", "A"],
    ["the spinner's two bare ends", "fives", [5, 5], [arm(5, 2), arm(5, 3), [], []], "1-5", "C"],
    ["a double at one end, in Block", "block", [2, 3], [arm(2, 5, 5), arm(3, 5), [], []], "1-5", "A"],
    ["a double at one end, in All Fives", "fives", [2, 2], [arm(2, 5, 5), arm(2, 3, 5), [], []], "1-5", "AB"],
    ["a plain five and the spinner's ends", "fives", [5, 5], [arm(5, 2, 4, 5), arm(5, 3), [], []], "1-5", "AC"],
    ["a blank spinner's bare side and a plain blank", "fives", [0, 0], [arm(0, 2, 3, 0), [], [], []], "0-1", "AB"],
    ["ends that differ", "block", [2, 3], [arm(2, 1), arm(3, 5), [], []], "1-5", "AB"],
  ])("is offered once for each outcome: %s", (_, game, root, arms, tile, ends) => {
    const name = tile.replace("-", " - ");
    expect(offered(at(game, root, arms, tile))).toEqual([...ends].map((end) => `${name} ${end}`));
  });

  test("still plays on the end that is not offered", () => {
    const match = at("block", [5, 5], [[], [], [], []], "1-5");
    expect(isLegal(match, { tile: tiles("1-5")[0], end: 1 })).toBe(true);
  });
});
