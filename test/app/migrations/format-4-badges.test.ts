import { expect, test } from "vitest";
import { giveProvenBadges } from "../../../src/app/migrations/format-4-badges.ts";
import { badgeList } from "../../../src/features/servers/badges.ts";
import { recordsOf } from "../../support/frozen.ts";
import { GUILD, member } from "../../support/players.ts";

const MATCH = `match:${GUILD}:bad10df9e00763b1-0`;
const keyOf = (kind, number) => `${kind}:${GUILD}:${member(number).id}`;

/** The frozen backup's records, after `change` and then the step. */
async function upgraded(change) {
  const { all, records } = recordsOf("format-3-released.jsonl");
  change(all);
  await giveProvenBadges(records);
  return { all, badgesOf: (number) => badgeList.parse(all.get(keyOf("badges", number)) ?? []) };
}

test("counts prove a badge once they reach its mark, and a damaged record proves nothing", async () => {
  const { badgesOf } = await upgraded((all) => {
    for (const short of [0, 1]) {
      all.set(keyOf("player", 50 + short), { stats: { lines: { triple: 1 - short, lose: 1 }, bestStreak: 5 - short } });
      all.set(keyOf("career", 50 + short), { rated: { matches: 10 - short, wins: 9 }, againstComputer: {} });
      all.set(keyOf("daily", 50 + short), { streak: { best: 30 - short } });
    }
    all.set(keyOf("player", 52), { stats: 7 });
  });
  expect(badgesOf(50)).toEqual(["first-roll", "triple", "hot-hand", "regular", "week", "month"]);
  expect([badgesOf(51), badgesOf(52)]).toEqual([["first-roll", "week"], []]);
});

test("a kept match adds its game to the winner's career, and a third game is Traveller", async () => {
  const { all, badgesOf } = await upgraded((all) => {
    for (const game of ["draw", "jamaican"]) {
      const copy = structuredClone(all.get(MATCH));
      copy.table.match.start.rules.game = game;
      all.set(`${MATCH}${game}`, copy);
    }
  });
  expect([11, 12].map((number) => all.get(keyOf("career", number)).gamesWon)).toEqual([
    undefined,
    ["block", "draw", "jamaican"],
  ]);
  expect(badgesOf(12)).toEqual(["first-win", "traveller"]);
});

test.each([
  [1, ["first-win", "giant-killer", "shutout"]],
  [100, ["first-win"]],
])("a win to 1 against hard, in a game whose own target is %i, proves %j", async (target, badges) => {
  const { badgesOf } = await upgraded((all) => {
    const { table } = all.get(MATCH);
    Object.assign(table, { level: "hard", seats: ["computer", table.seats[1]] });
    table.match.start.rules.ruleSet.target = target;
  });
  expect(badgesOf(12)).toEqual(badges);
});

test("someone forgotten gets no record", async () => {
  const { all } = await upgraded((all) => Object.assign(all.get(MATCH).table.seats[1], { id: "", name: "" }));
  expect(all.has(`badges:${GUILD}:`)).toBe(false);
});
