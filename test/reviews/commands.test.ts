import { expect, test } from "vitest";
import { scratchSqlite, startWorldOn } from "../support/databases.ts";
import { rulesOf } from "../support/matches.ts";
import { altOf, expectRefusal, fields, labels, textOf } from "../support/messages.ts";
import { one, three, two } from "../support/players.ts";
import { handOf, nearlyPlayed, pressMove, tableShowing, unhurried } from "../support/tables.ts";

test("a finished match is reviewed by its players: the verdict, each mistake, the replay, and a shared position", async () => {
  const { records, mover } = nearlyPlayed(rulesOf("draw"), 3, [one, two]);
  const world = await startWorldOn(scratchSqlite, ...records);
  expectRefusal(await world.say(one, "domino-table review"), "no match");
  const hand = await pressMove(world, mover, await handOf(world, mover));
  expect(labels(hand)).toEqual(["Rematch", "Review"]);
  const result = await tableShowing(world, ({ Winner }) => Winner);
  expectRefusal(await world.press(three, result, "Review"), "Only the players");

  const verdict = await world.press(one, result, "Review");
  expect([verdict.onlyFor, labels(verdict)]).toEqual([one.id, ["See mistakes", "Replay", "Share"]]);
  expect(Number(fields(verdict).Choices)).toBeGreaterThan(Number(fields(verdict).Mistakes));
  expect(textOf(verdict)).toMatch(/opinion · Draw\s+✅ Good choices/);
  const worst = await world.press(one, verdict, "See mistakes");
  const second = await world.press(one, worst, "Next");
  const costOf = (page) => Number(/cost ([\d.]+)/.exec(textOf(page))[1]);
  expect(costOf(worst)).toBeGreaterThanOrEqual(costOf(second));
  // It is the position as they saw it.
  expect(altOf(second)).not.toContain("holds");

  const at = unhurried(world);
  const shared = await world.press(one, second, "Share", at);
  expect([shared.onlyFor, labels(shared), altOf(shared)]).toEqual([null, [], altOf(second)]);
  expect(textOf(shared)).toContain("Player 1 played");
  expect(textOf(shared)).not.toMatch(/\byou(rs?)?\b/i);
  expectRefusal(await world.press(one, second, "Share"), "You can share again");
  const replay = await world.press(one, second, "Replay");
  expect(altOf(replay)).toMatch(/Player 1.*holds.*\n.*Player 2.*holds/);
  const back = await world.press(one, await world.press(one, replay, "Next"), "Mistake 2");
  expect(textOf(back)).toContain("Mistake 2/");
  expect(textOf(await world.press(one, back, "Previous"))).toContain("Mistake 1/");

  await world.restart();
  expect(fields(await world.say(one, "domino-table review"))).toMatchObject(fields(verdict));
  expectRefusal(await world.say(one, "domino-table review", { match: 2 }), "only 1 match");
});
