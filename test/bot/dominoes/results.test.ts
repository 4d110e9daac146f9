import { expect, test } from "vitest";
import { LONGEST_UNTOUCHED_MS } from "../../../src/core/dominoes/deadlines.ts";
import { scratchSqlite, startWorldOn } from "../../support/databases.ts";
import { fields, labels, textOf } from "../../support/messages.ts";
import { four, member, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { handOf, ladder, seatedAt, tableKeys, tableShowing, unhurried } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const GONE = { missedTurns: 2, goingOrder: 1 };

/** A table at which `change` is true of the second player. */
function withRival(change, people = [one, two], more = {}, tableId = "t1") {
  const records = seatedAt(ladder(), people, more, tableId);
  Object.assign(records[0][1].table.seats[1], change);
  return records;
}

test("leaving a rated match asks first, and Confirm gives the other the win at once", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  const ask = () => world.say(two, "domino-table leave");
  const question = await ask();
  expect(question.onlyFor).toBe(two.id);
  await world.press(two, question, "Cancel");
  const confirm = world.click(two, await ask(), "Confirm");
  expect((await until(() => confirm.shown[1])).onlyFor).toBeNull();
  const result = fields(await tableShowing(world, ({ Winner }) => Winner));
  expect(result.Winner).toMatch(/Player 1.*forfeit/s);
  expect(result["New ratings"]).toMatch(/Player 1.*\+105.*Player 2.*-105/s);
});

test("leaving does not ask against the computer, before a first move, or once the rival has gone", async () => {
  const world = await startWorld(
    ...seatedAt(ladder(), [one, "computer"]),
    ...withRival({ hasMoved: false }, [member(5), two], {}, "t2"),
    ...withRival(GONE, [three, four], {}, "t3"),
  );
  for (const who of [one, two, three]) expect((await world.say(who, "domino-table leave")).onlyFor).toBeNull();
  expect(fields(await world.say(three, "domino-table stats"))).toMatchObject({ Matches: "1", Wins: "1" });
  expect(fields(await world.say(two, "domino-table stats")).Matches ?? "0").toBe("0");
});

test("the side that is left may claim the win, and the one that went may not", async () => {
  const world = await startWorld(...withRival(GONE));
  const [hand, theirs] = [await handOf(world, one), await handOf(world, two)];
  expect(labels(theirs)).not.toContain("Claim the win");
  const won = await world.press(one, hand, "Claim the win", unhurried(world));
  expect([won.id, labels(won)]).toEqual([hand.id, ["Rematch", "Review"]]);
  await tableShowing(world, ({ Winner }) => /Player 1.*forfeit/s.test(Winner));
});

test("a table that expires with someone gone shows its result and its secret", async () => {
  const records = withRival(GONE, [one, two], { touchedAt: Date.now() - LONGEST_UNTOUCHED_MS });
  const world = await startWorldOn(scratchSqlite, ...records);
  await until(async () => (await tableKeys(world)).length === 0);
  const [result, ...others] = world.discord.messages.all();
  expect([fields(result).Winner, labels(result), others]).toEqual([
    expect.stringMatching(/Player 1.*forfeit/s),
    ["Review", "Verify"],
    [],
  ]);
  expect(textOf(result)).toContain(ladder().secret);
});
