import { expect, test } from "vitest";
import { firstPosition } from "../../../src/features/dominoes/rules/match/match.ts";
import { leave } from "../../../src/features/dominoes/rules/table/leaving.ts";
import { join, openTable, rematch, startWithComputers } from "../../../src/features/dominoes/rules/table/seating.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { rulesOf } from "../../support/matches.ts";
import { expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { away, CHANNEL, four, moderator, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { afterMatch, pings, publicTables, seatedAt, tableAndHand, tableShowing } from "../../support/tables.ts";

test("a rematch keeps partners together and deals nobody in unasked", () => {
  const moment = { now: 0, random: seeded(1) };
  const [[, { table }]] = seatedAt(
    { ...firstPosition(rulesOf("block", 4, true), seeded(1)), winner: 0, scores: [100, 0] },
    [one, two, three, four],
  );
  const ids = ({ seats }) => seats.map((seat) => seat?.id ?? seat);
  const halfReady = [four, two].reduce((now, who) => rematch(now, who, moment), table);
  expect([halfReady.match, ids(halfReady)]).toEqual([null, [null, two.id, null, four.id]]);
  expect(ids([three, one].reduce((now, who) => rematch(now, who, moment), halfReady))).toEqual(ids(table));
  expect(() => startWithComputers(halfReady, two.id, moment)).toThrow();
  expect(ids(startWithComputers(halfReady, four.id, moment))).toEqual(["computer", two.id, "computer", four.id]);
  expect(ids(join(openTable(one, { rules: table.rules, computers: 2, level: "easy" }, moment), two, moment))).toEqual([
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
  // The two careers, the finished match, and what leads each player to it.
  expect(backup.output).toContain("Records: 6,");
  for (const who of [one, two]) expect(textOf(await world.say(who, "domino-table open"))).toContain("Waiting");
  await until(() => labels(world.discord.messages.get(result.id)).join() === "Review,Verify");
  expect(fields(world.discord.messages.get(result.id)).Winner).toBe("Player 1");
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
  expect([fields(kept).Winner, labels(kept)]).toEqual(["Player 1", ["Rematch", "Review", "Verify"]]);
  expect(textOf(await world.press(moderator, lobby, "Close table"))).toContain("closed it");
});

test("whoever takes the opener's seat does not become the opener", () => {
  const moment = { now: 0, random: seeded(1) };
  const lobby = join(openTable(one, { rules: rulesOf("block", 4), computers: 0, level: "easy" }, moment), two, moment);
  const refilled = join(leave(lobby, one.id), three, moment);
  expect(startWithComputers(refilled, two.id, moment).match).not.toBeNull();
  expect(() => startWithComputers(join(leave(lobby, two.id), three, moment), three.id, moment)).toThrow();
});

test("a result names those who have moved on, until they ask to be forgotten", async () => {
  const { world } = await afterMatch();
  const winner = async () => fields((await tableAndHand(world, two, "domino-table show")).table).Winner;
  await world.say(one, "domino-table open");
  expect(await winner()).toBe("Player 1");
  await world.forget(one);
  expect(JSON.stringify(await world.db.sql("SELECT * FROM keyv"))).not.toMatch(new RegExp(`${one.id}|${one.name}`));
  expect(await winner()).toBe("A player who left");
});

test("closing a finished table leaves its result and Verify, on the table and on a copy", async () => {
  const { world, result } = await afterMatch();
  const { table: copy } = await tableAndHand(world, away, "domino-table show");
  await world.press({ ...moderator, channelId: away.channelId }, copy, "Close table");
  await until(() => publicTables(world).length === 0);
  for (const message of [result, copy].map(({ id }) => world.discord.messages.get(id))) {
    expect([fields(message).Winner, labels(message)]).toEqual(["Player 1", ["Review", "Verify"]]);
  }
});

test("a rematch says who asked for it, and tells each of the others what they can do", async () => {
  const { world, result } = await afterMatch();
  const lobby = await world.press(two, result, "Rematch");
  expect(textOf(lobby)).toMatch(/Player 2.* wants a rematch.*\*\*Join\*\*/s);
  expectRefusal(await world.press(one, lobby, "Start with computers"), /held.*domino-table show/);
  expectRefusal(await world.press(three, result, "Rematch"), /no seat in that match.*take a free seat/);
  expect(textOf(await world.press(two, lobby, "Close table"))).toContain("closed it");
});
