import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { fields, labels } from "../../support/messages.ts";
import { CHANNEL, moderator, one, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { holdNext } from "../../support/services.ts";
import { slowTest } from "../../support/slow.ts";
import {
  afterMatch,
  handOf,
  ladder,
  leaveMatch,
  matchPoint,
  movesOf,
  pingFor,
  pings,
  pressMove,
  publicTables,
  seatedAt,
  tableAndHand,
  tableShowing,
  unhurried,
} from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";
import { tableLevelWith } from "./helpers.ts";

/** The next call that matches is slow. */
function delay(world, match, delayMs = 500) {
  const fault = { match, delayMs, times: 1 };
  world.discord.rest.faults.push(fault);
  return () => until(() => fault.times === 0);
}

/** The sender's next deletion waits until it is released. */
const holdDeletion = (world) => holdNext(world.bot.context.sender, "remove");

/** Calls that match fail. What it gives waits for the first of them. */
function fail(world, match, times = 99) {
  const fault = { match, status: 503, times };
  world.discord.rest.faults.push(fault);
  return () => until(() => fault.times < times);
}

test("a slow announcement does not bring back the permissions that the bot had when it began", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, "computer"]));
  const first = await tableShowing(world, () => true);
  const deletion = holdDeletion(world);
  await tableAndHand(world, one, "domino-table show");
  await deletion.reached;
  const { hand } = await tableAndHand(world, one, "domino-table show");

  world.discord.botPermissions.set(CHANNEL, Can.ViewChannel | Can.SendMessages);
  await pressMove(world, one, hand);
  deletion.release();
  const table = await tableShowing(world, (shown) => shown["Last moves"]?.includes("2 - 3"));
  expect([first.attachments.length, table.attachments.length]).toEqual([1, 0]);
  expect(table.content).toContain("**Turn:** Player 1");
});

test("a table that cannot be edited holds back neither the last ping's removal nor the next hand", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  await pingFor(world, one);
  const [hand, theirs] = [await handOf(world, one), await handOf(world, two)];
  world.discord.rest.faults.push({ match: /^PATCH \/channels/, status: 503, times: 99 });
  await pressMove(world, one, hand);
  await until(() => pings(world).length === 0 && movesOf(world.discord.messages.get(theirs.id)).length);
  expect(fields(publicTables(world)[0]).Turn).toBe("Player 1");

  world.discord.rest.faults.length = 0;
  await world.restart();
  await tableShowing(world, ({ Turn }) => Turn === "Player 2");
});

// The edit is tried for three seconds.
slowTest("a hand that cannot be edited does not hold back the ping", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  const theirs = world.click(two, await tableShowing(world, () => true), "My hand");
  await theirs.answered;
  const hand = await handOf(world, one);
  const hasFailed = fail(world, new RegExp(`^PATCH.*${theirs.token}`));
  await pressMove(world, one, hand);
  await hasFailed();
  expect((await pingFor(world, two)).channelId).toBe(CHANNEL);
});

test("a hand that cannot be sent does not double the table", async () => {
  const world = await startWorld();
  const hasFailed = fail(world, /^POST \/webhooks/, 1);
  const table = await world.say(one, "domino-table open", { computers: 1 });
  await hasFailed();
  const hand = await pressMove(world, one, await world.press(one, table, "My hand"));
  expect((await tableLevelWith(world, hand)).id).toBe(table.id);
});

test("a result that cannot be edited does not double the rematch", async () => {
  const { world, result } = await afterMatch();
  const hasFailed = fail(world, new RegExp(`^PATCH.*${result.id}`), 4);
  const lobby = await world.press(one, result, "Rematch");
  await hasFailed();
  await world.press(two, lobby, "Join");
  await until(() => !labels(world.discord.messages.get(result.id)).includes("Close table"));
  await world.settle();
  expect(publicTables(world).flatMap((table) => (fields(table).Turn ? [table.id] : []))).toEqual([lobby.id]);
});

test("a Join whose answer lands after a Close does not bring the table back", async () => {
  const world = await startWorld();
  const lobby = await world.say(one, "domino-table open", { seats: 3 });
  const isHeldUp = delay(world, /callback$/, 700);
  const joining = world.press(two, lobby, "Join");
  await isHeldUp();
  await world.press(moderator, lobby, "Close table");
  await joining;
  await until(() => publicTables(world).length === 0);
  expect(world.discord.messages.get(lobby.id).embeds[0].title).toContain("closed");
});

test("a show that crosses the last leave ends as a closed table", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, "computer"]));
  await tableShowing(world, () => true);
  delay(world, /^POST \/webhooks/);
  const shown = await world.say(one, "domino-table show");
  await leaveMatch(world, one);
  await until(() => publicTables(world).length === 0);
  expect(world.discord.messages.get(shown.id).embeds[0].title).toContain("closed");
});

test.each([
  ["a rematch", (world, hand) => world.press(one, hand, "Rematch", unhurried(world)), ["Rematch", "Review", "Verify"]],
  ["a new table", (world) => world.say(one, "domino-table open"), ["Review", "Verify"]],
])("a result is shown even if %s overtakes it", async (_, moveOn, buttonsLeft) => {
  const world = await startWorld(...seatedAt(matchPoint(), [one, "computer"]));
  await tableShowing(world, () => true);
  const deletion = holdDeletion(world);
  await tableAndHand(world, one, "domino-table show");
  await deletion.reached;
  const { table, hand } = await tableAndHand(world, one, "domino-table show");
  await moveOn(world, await pressMove(world, one, hand));
  deletion.release();
  await until(() => !labels(world.discord.messages.get(table.id)).includes("Close table"));
  const result = world.discord.messages.get(table.id);
  expect([fields(result).Winner, labels(result)]).toEqual(["Player 1", buttonsLeft]);
  await tableShowing(world, ({ Winner }) => !Winner);
});
