import { expect, onTestFinished, test } from "vitest";
import { KEPT_HANDS, positionOf, stepsOf, withMove } from "../../../src/features/dominoes/rules/match/log.ts";
import { firstPosition } from "../../../src/features/dominoes/rules/match/match.ts";
import { RULE_SETS } from "../../../src/features/dominoes/rules/match/rules.ts";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { rulesOf } from "../../support/matches.ts";

const begun = (rules) => ({ start: firstPosition(rules, seeded(1)), moves: [] });
/** As it is read back, with nothing remembered of it. */
const stored = (match) => JSON.parse(JSON.stringify(match));

function playedTo(hand, from) {
  let match = from;
  while (positionOf(match).hand < hand) match = withMove(match, legalMoves(positionOf(match))[0], "computer");
  return match;
}

test("a match keeps the rules that it began with", () => {
  const match = playedTo(3, begun(rulesOf("dominican")));
  const { dominican } = RULE_SETS;
  onTestFinished(() => void Object.assign(RULE_SETS, { dominican }));
  RULE_SETS.dominican = RULE_SETS.block;
  expect(positionOf(stored(match))).toEqual(positionOf(match));
});

test("the log keeps the latest 50 hands, and still comes to the same position", () => {
  const full = playedTo(KEPT_HANDS, begun({ ...rulesOf("jamaican"), target: 500 }));
  const longer = playedTo(KEPT_HANDS + 3, full);
  expect([KEPT_HANDS, full.start.hand, longer.start.hand, longer.start.layout]).toEqual([50, 1, 4, null]);
  expect(positionOf(stored(longer))).toEqual(positionOf(longer));
  expect([...stepsOf(longer)].every(({ by }) => by === "computer")).toBe(true);
});
