import { expect, test } from "vitest";
import { lesson } from "../../commands/learning/lesson.ts";
import { reviewOf } from "../../src/features/reviews/rules/review.ts";
import { english } from "../../src/platform/languages/language.ts";
import { scratchSqlite, startWorldOn } from "../support/databases.ts";
import { position, rulesOf, tiles } from "../support/matches.ts";
import { buttons, fields, labels, textOf } from "../support/messages.ts";
import { one } from "../support/players.ts";
import { actOf, openServices } from "../support/services.ts";
import { handOf, pressMove, seatedAt } from "../support/tables.ts";

const choice = () => position(rulesOf("fives"), ["5-5 1-2 0-3", "2-3 4-5 0-6 1-1 2-2"], "3-3 4-4 1-5");

test("the lesson goes by its own buttons to a match with the computer, in one private message", async () => {
  const services = await openServices(await scratchSqlite());
  const press = (args) => lesson({ ...actOf(one), say: english, isOnPrivateMessage: true }, services, args);
  const firstId = ({ rows }) => buttons({ components: JSON.parse(JSON.stringify(rows)) })[0].custom_id;
  let screen = await press([]);
  expect(screen).toMatchObject({ isPrivate: true, inPlace: false });
  let moves = [];
  for (let presses = 0; presses < 5; presses++) {
    expect(JSON.stringify(screen)).not.toContain("Graduate");
    moves = firstId(screen).split(":").slice(1);
    screen = await press(moves);
    expect(screen).toMatchObject({ isPrivate: true, inPlace: true });
  }
  expect([screen.embed.title, firstId(screen)]).toEqual(["Lesson 6/6 · Count the pips", "quick-match"]);
  expect(JSON.stringify(screen)).toMatch(/New badge: .*Graduate/);
  expect(JSON.stringify(await press(moves))).not.toContain("Graduate");
  await expect(press(["99", "0"])).rejects.toThrow();
});

test("a hint names a move and why, says the same twice, and gives nothing once the turn is over", async () => {
  const world = await startWorldOn(scratchSqlite, ...seatedAt(choice(), [one, "computer"]));
  const hand = structuredClone(await handOf(world, one));
  const hinted = structuredClone(await world.press(one, hand, "Hint"));
  expect(fields(hinted).Hint).toMatch(/Play `5 - 5.*It scores 10 at once/);
  expect(labels(hinted)).not.toContain("Hint");
  expect(fields(await world.press(one, hand, "Hint")).Hint).toBe(fields(hinted).Hint);
  await pressMove(world, one, hinted);
  const stale = await world.press(one, hand, "Hint");
  expect(fields(stale).Hint).toBeUndefined();
  expect(textOf(stale)).toContain("out of date");
});

test("a review leaves a hinted choice out", () => {
  const judged = (...hinted) => reviewOf({ start: choice(), moves: [[tiles("1-2")[0], 0, "person", ...hinted]] }, 0);
  expect([judged().choices, judged(true).choices]).toEqual([1, 0]);
});
