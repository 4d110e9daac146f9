import { expect, test } from "vitest";
import { DAY_MS } from "../../../src/platform/basics/time.ts";
import { scratchSqlite, startWorldOn } from "../../support/databases.ts";
import { position, rulesOf } from "../../support/matches.ts";
import { expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { four, member, moderator, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import {
  handOf,
  ladder,
  leaveMatch,
  neverDown,
  pingFor,
  pings,
  seatedAt,
  tableKeys,
  tableShowing,
  unhurried,
} from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const GONE = { missedTurns: 2, forfeitOrder: 1 };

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

test("leaving asks against the computer and before a first move, but not once the rival has gone", async () => {
  const world = await startWorld(
    ...seatedAt(ladder(), [one, "computer"]),
    ...withRival({ hasMoved: false }, [member(5), two], {}, "t2"),
    ...withRival(GONE, [three, four], {}, "t3"),
  );
  expect(textOf(await world.say(one, "domino-table leave"))).toContain("**a loss to the computer** for Player 1");
  expect(textOf(await world.say(two, "domino-table leave"))).toMatch(/counts for nobody.*ten minutes/s);
  await leaveMatch(world, two);
  expect((await world.say(three, "domino-table leave")).onlyFor).toBeNull();
  expect(fields(await world.say(three, "domino-table stats"))).toMatchObject({ Matches: "1", Wins: "1" });
  expect(fields(await world.say(two, "domino-table stats")).Matches ?? "0").toBe("0");
});

test("the side that is left may claim the win, and the one that went may not", async () => {
  const world = await startWorld(...withRival({ ...GONE, hasComeBack: true }));
  const [hand, theirs] = [await handOf(world, one), await handOf(world, two)];
  expect(labels(theirs)).not.toContain("Claim the win");
  const won = await world.press(one, hand, "Claim the win", unhurried(world));
  expect([won.id, labels(won)]).toEqual([hand.id, ["Rematch", "Review"]]);
  await tableShowing(world, ({ Winner }) => /Player 1.*forfeit/s.test(Winner));
});

test("a table that expires with someone gone shows its result and its secret", async () => {
  const records = withRival(GONE, [one, two], { touchedAt: Date.now() - 2 * DAY_MS });
  const world = await startWorldOn(scratchSqlite, ...records, neverDown());
  await until(async () => (await tableKeys(world)).length === 0);
  const [result, ...others] = world.discord.messages.all().filter(({ pings }) => pings.length === 0);
  expect((await pingFor(world, two)).content).toMatch(/is over.*Player 1 won.*Player 2 missed two turns/s);
  expect([fields(result).Winner, labels(result), others]).toEqual([
    expect.stringMatching(/Player 1.*forfeit/s),
    ["Review", "Verify"],
    [],
  ]);
  expect(textOf(result)).toContain(ladder().secret);
});

test("a moderator's Close table says whose forfeit it records, and refuses once that is no longer so", async () => {
  const world = await startWorld(...withRival(GONE));
  const ask = async () => world.press(moderator, await tableShowing(world, () => true), "Close table");
  const question = await ask();
  expect(textOf(question)).toMatch(/win by forfeit\*\* for Player 1.*rated loss\*\* for Player 2/s);
  expect(textOf(question)).not.toContain("deleted");
  await handOf(world, two);
  expectRefusal(await world.press(moderator, question, "Confirm"), /another outcome/);
  expect(textOf(await ask())).toContain("counts for nobody");
});

test.each([
  [[0, 0], /rated loss\*\* for Player 3\.\nPlayer 1 takes no loss/, "0"],
  [[20, 90], /rated loss\*\* for Player 1 and Player 3\./, "1"],
])("leaving a pair at %j says what becomes of the partner, and that is what happens", async (scores, said, matches) => {
  const start = position(rulesOf("block", 4, true), ["1-2 2-6", "2-3", "4-4", "5-5"], "", { scores });
  const world = await startWorld(...seatedAt(start, [one, two, three, four]));
  const question = await world.say(three, "domino-table leave");
  expect(textOf(question)).toMatch(said);
  await world.press(three, question, "Confirm");
  expect(fields(await world.say(one, "domino-table stats")).Matches).toBe(matches);
  expect(fields(await world.say(two, "domino-table stats")).Wins).toBe("1");
});

test("the end of a slow match pings whoever did not end it, once", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two], { isSlow: true }));
  await world.press(two, await world.say(two, "domino-table leave"), "Confirm");
  const ping = await until(() => pings(world).find(({ content }) => content.includes("is over")));
  expect([ping.pings, ping.content]).toEqual([[one.id], expect.stringContaining("Player 2 left the match")]);
  await world.restart();
  await world.say(one, "domino-table show");
  await world.bot.stop();
  expect(pings(world)).toEqual([ping]);
});
