import { expect, test } from "vitest";
import { newMatch } from "../../src/core/match/match.ts";
import { seeded } from "../../src/core/random.ts";
import { isBetweenMatches, join, openTable, rematch, startWithComputers } from "../../src/core/table.ts";
import { scratchSqlite, startWorldOn } from "../support/databases.ts";
import { position, rulesOf } from "../support/matches.ts";
import { expectRefusal, fields, labels, textOf } from "../support/messages.ts";
import { CHANNEL, four, moderator, one, three, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { handOf, pings, pressMove, publicTables, seatedAt, tableAndHand, tableShowing } from "../support/tables.ts";
import { startWorld } from "../support/world.ts";

const away = { ...one, channelId: "300000000000000002" };
/** The first player wins the match with their one move. */
const matchPoint = () => position(rulesOf("block"), ["1-2", "6-6"], "", { scores: [99, 0] });

/** A world in which `one` has just beaten `two`, and the message with that result. */
async function afterMatch() {
  const world = await startWorldOn(scratchSqlite, ...seatedAt(matchPoint(), [one, two]));
  await pressMove(world, one, await handOf(world, one));
  return { world, result: await tableShowing(world, ({ Winner }) => Winner) };
}

test("a rematch keeps partners together and deals nobody in unasked", () => {
  const moment = { now: 0, random: seeded(1) };
  const [[, { table }]] = seatedAt({ ...newMatch(rulesOf("block", 4, true), seeded(1)), winner: 0 }, [
    one,
    two,
    three,
    four,
  ]);
  const ids = ({ seats }) => seats.map((seat) => seat?.id ?? seat);
  const halfReady = [four, two].reduce((now, who) => rematch(now, who, moment), table);
  expect([halfReady.match, isBetweenMatches(halfReady, one.id), isBetweenMatches(halfReady, two.id)]).toEqual([
    null,
    true,
    false,
  ]);
  expect(ids([three, one].reduce((now, who) => rematch(now, who, moment), halfReady))).toEqual(ids(table));
  expect(() => startWithComputers(halfReady, two.id, moment)).toThrow();
  expect(ids(startWithComputers(halfReady, four.id, moment))).toEqual(["computer", two.id, "computer", four.id]);
  expect(ids(join(openTable(one, table.rules, 2, "easy", moment), two, moment))).toEqual([
    one.id,
    "computer",
    two.id,
    "computer",
  ]);
});

test("a finished match keeps its result and holds nobody, and a backup holds no table", async () => {
  const { world, result } = await afterMatch();
  const backup = world.run(["backup", "pots.jsonl"]);
  await backup.exited;
  expect(backup.output).toContain("Records: 0");
  for (const who of [one, two]) expect(textOf(await world.say(who, "domino-table open"))).toContain("Waiting");
  await until(() => labels(world.discord.messages.get(result.id)).length === 0);
  expect(fields(world.discord.messages.get(result.id)).Winner).toBe("Player 1");
});

test("a refusal at another table costs nobody their seat at a finished one", async () => {
  const { world, result } = await afterMatch();
  const lobby = await world.say(three, "domino-table open");
  expectRefusal(await world.press(one, lobby, "Start with computers"), /opener/);
  await world.press(four, lobby, "Join");
  expectRefusal(await world.press(one, lobby, "Join"), /full/);
  await world.db.refuseWrites("seat:%");
  expectRefusal(await world.say(one, "domino-table open"), /nothing changed/);
  await world.db.allowWrites();
  expect(textOf(await world.press(one, result, "Rematch"))).toContain("Waiting for 1 more player");
});

test("a rematch asked for from another channel begins in the table's own", async () => {
  const { world, result } = await afterMatch();
  const { table: copy } = await tableAndHand(world, away, "domino-table show");
  expect(textOf(await world.press(away, copy, "Rematch"))).toContain(`<#${CHANNEL}>`);
  const lobby = await until(() =>
    publicTables(world).find((table) => table.channelId === CHANNEL && labels(table).includes("Join")),
  );
  await world.press(two, lobby, "Join");
  expect((await until(() => pings(world)[0])).channelId).toBe(CHANNEL);
  expect(fields(world.discord.messages.get(result.id)).Winner).toBe("Player 1");
});

test("an earlier match's Close table closes nothing, and is taken off its result", async () => {
  const { world, result } = await afterMatch();
  const lobby = await world.press(one, result, "Rematch");
  expectRefusal(await world.press(moderator, result, "Close table"), /earlier match/);
  expect((await tableShowing(world, () => true)).id).toBe(lobby.id);
  const kept = world.discord.messages.get(result.id);
  expect([fields(kept).Winner, labels(kept)]).toEqual(["Player 1", ["Rematch"]]);
  expect(textOf(await world.press(moderator, lobby, "Close table"))).toContain("closed it");
});

test.each([
  ["a rematch", (world, hand) => world.press(one, hand, "Rematch"), ["Rematch"]],
  ["a new table", (world) => world.say(one, "domino-table open"), []],
])("a result is shown even if %s overtakes it", async (_, moveOn, buttonsLeft) => {
  const world = await startWorld(...seatedAt(matchPoint(), [one, "computer"]));
  await tableShowing(world, () => true);
  world.discord.rest.faults.push({ match: /^DELETE/, delayMs: 2000, times: 1 });
  const { table, hand } = await tableAndHand(world, one, "domino-table show");
  await moveOn(world, await pressMove(world, one, hand));
  await until(() => !labels(world.discord.messages.get(table.id)).includes("Close table"));
  const result = world.discord.messages.get(table.id);
  expect([fields(result).Winner, labels(result)]).toEqual(["Player 1", buttonsLeft]);
});
