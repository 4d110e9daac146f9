import { expect, test } from "vitest";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { replayFramesOf } from "../../src/features/reviews/rules/replay.ts";
import { ALL_RULES, randomLog, rulesOf } from "../support/matches.ts";

test.each(ALL_RULES.filter(({ game }) => game !== "six-love"))(
  "a replay has every move and every hand's end: %o",
  (rules) => {
    const match = randomLog(rules, 1);
    const stills = replayFramesOf(match, 0);
    const hands = Array.from({ length: positionOf(match).hand }, (_, at) => at + 1);
    expect(stills.flatMap(({ step }) => step ?? [])).toEqual([...match.moves.keys()]);
    expect(stills.flatMap(({ ended }) => ended?.hand ?? [])).toEqual(hands);
    expect(stills.at(-1).ended).toBeDefined();
  },
);

test.each([0, 3])("a match forfeited after %i moves is replayed up to where it stopped", (count) => {
  const { start, moves } = randomLog(rulesOf("draw"), 1);
  const match = { start, moves: moves.slice(0, count) };
  const stills = replayFramesOf(match, 0);
  expect([stills.length, stills.at(-1).faceUp]).toEqual([count + 1, positionOf(match).hands]);
});

test("a single hand, as the daily deal is, ends with its result and not with the next deal", () => {
  const match = randomLog(rulesOf("draw"), 1);
  const moves = match.moves.slice(
    0,
    replayFramesOf(match, 0).findIndex(({ ended }) => ended),
  );
  expect(replayFramesOf({ ...match, moves }, 0).at(-1)).toMatchObject({ hand: 1, ended: { hand: 1 } });
});
