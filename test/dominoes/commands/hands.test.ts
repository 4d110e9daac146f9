import { expect, test } from "vitest";
import { labels, textOf } from "../../support/messages.ts";
import { one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import {
  handOf,
  ladder,
  leaveMatch,
  matchPoint,
  movesOf,
  pings,
  pressMove,
  seatedAt,
  tableAndHand,
  tableShowing,
  unhurried,
} from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";
import { ladderOfThree } from "./helpers.ts";

/** Waits until the message says `words`, and gives it. */
const saying = (world, { id }, words) =>
  until(() => textOf(world.discord.messages.get(id)).includes(words) && world.discord.messages.get(id));

test("the second half of a double tap plays no tile, and leaves the hand in place", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, "computer"]));
  const hand = await handOf(world, one);
  const at = unhurried(world);
  const first = await world.press(one, hand, "1 - 2", at);
  await world.expectIgnored(one, first, "3 - 4", at + 600);
  expect(labels(world.discord.messages.get(hand.id))).toEqual(["3 - 4", "Rules"]);
  expect(labels(await world.press(one, first, "3 - 4", at + 700))).toEqual(["5 - 6", "Rules"]);
});

test("a double tap on the winning move starts no rematch", async () => {
  const world = await startWorld(...seatedAt(matchPoint(), [one, "computer"]));
  const hand = await handOf(world, one);
  const at = unhurried(world);
  const won = await world.press(one, hand, "1 - 2", at);
  await world.expectIgnored(one, won, "Rematch", at + 350);
  expect(labels(world.discord.messages.get(hand.id))).toEqual(["Rematch", "Review"]);
  expect((await world.press(one, won, "Rematch", at + 700)).onlyFor).toBeNull();
});

test("only the newest hand offers moves, and an old one can be taken up again", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, "computer"]));
  const first = await handOf(world, one);
  const second = await handOf(world, one);
  const old = await saying(world, first, "newer hand");
  expect(labels(old)).toEqual(["My hand"]);
  const revived = await world.press(one, old, "My hand");
  await saying(world, second, "newer hand");
  expect(labels(await pressMove(world, one, revived))).toEqual(["3 - 4", "Rules"]);
  await tableAndHand(world, one, "domino-table show");
  await saying(world, first, "newer hand");
});

test("a hand loses its moves when its holder is forgotten, or the table closes", async () => {
  const world = await startWorld(...seatedAt(ladderOfThree(), [one, two, "computer"]));
  const [mine, theirs] = [await handOf(world, one), await handOf(world, two)];
  await world.forget(one);
  expect(labels(await saying(world, mine, "You have left"))).toEqual(["Play"]);
  await until(() => movesOf(world.discord.messages.get(theirs.id)).length > 0);
  await leaveMatch(world, two);
  const closed = await saying(world, theirs, "is closed");
  expect([labels(closed), closed.attachments]).toEqual([["Play"], []]);
});

test("a finished hand keeps Rematch while its holder is invited to one", async () => {
  const world = await startWorld(...seatedAt(matchPoint(), [one, two]));
  const theirs = await handOf(world, two);
  await pressMove(world, one, await handOf(world, one));
  await saying(world, theirs, "won the match");
  await world.press(one, await tableShowing(world, ({ Winner }) => Winner), "Rematch");
  await until(() => pings(world).some((ping) => textOf(ping).includes("rematch")));
  await world.restart("SIGTERM");
  expect(labels(world.discord.messages.get(theirs.id))).toEqual(["Rematch", "Review"]);
});

test("someone who leaves a match that goes on is told that the computer takes their seat", async () => {
  const world = await startWorld(...seatedAt(ladderOfThree(), [one, two, three]));
  const confirm = world.click(one, await world.say(one, "domino-table leave"), "Confirm");
  expect(textOf(await until(() => confirm.shown[1]))).toContain("The computer takes their seat");
  expect(labels(await handOf(world, two))).toEqual(["2 - 3", "Rules"]);
});
