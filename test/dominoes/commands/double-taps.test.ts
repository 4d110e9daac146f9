import { expect, test } from "vitest";
import { fields } from "../../support/messages.ts";
import { one, two } from "../../support/players.ts";
import { ladder, pingFor, seatedAt } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

test("a second tap 450 ms after My hand plays no tile, and one after Confirm presses nothing", async () => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  const ping = await pingFor(world, one);
  const at = world.discord.now();
  const expectIgnored = (message, label, ms) => world.expectIgnored(one, message, label, at + ms);
  const hand = await world.press(one, ping, "My hand", at);
  await expectIgnored(hand, "1 - 2", 450);
  expect(fields(await world.press(one, hand, "1 - 2", at + 700)).Hand).not.toContain("1 - 2");

  const question = await world.say(one, "domino-table leave");
  await world.press(one, question, "Confirm", at + 1400);
  await expectIgnored(await world.say(one, "dice stats"), "Start", 1850);
});
