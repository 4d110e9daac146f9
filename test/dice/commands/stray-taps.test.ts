import { InteractionResponseType as Callback } from "discord.js";
import { expect, test } from "vitest";
import { fields, labels, potOf, rollOf } from "../../support/messages.ts";
import { one, playing, SECRET } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { startWorld } from "../../support/world.ts";

/** A game of $50, whose first roll loses and whose next two win. */
async function startGame() {
  const world = await startWorld([one, playing(50)]);
  const game = await world.say(one, "dice start");
  const at = world.discord.now();
  return {
    world,
    game,
    press: (message, label, ms) => world.press(one, message, label, at + ms),
    async expectIgnored(message, label, ms) {
      const before = JSON.stringify(world.discord.messages.all());
      const tap = world.click(one, message, label, at + ms);
      expect(await until(() => tap.callback), label).toBe(Callback.DeferredMessageUpdate);
      expect(JSON.stringify(world.discord.messages.all())).toBe(before);
    },
  };
}

test("for 700 ms only a repeat of the bet acts, and an ignored press does not prolong the wait", async () => {
  const { game, press, expectIgnored } = await startGame();
  const first = await press(game, "$5", 0);
  await expectIgnored(game, "$5", 1);
  const second = await press(first, "Again $5", 2);
  for (const label of ["$10", "All in $50", "Quit"]) await expectIgnored(second, label, 701);
  expect(rollOf(await press(second, "All in $50", 702))).toMatchObject({ number: 3, bet: 50 });
});

test("a repeat never stakes the whole pot", async () => {
  const { game, press, expectIgnored } = await startGame();
  const halved = await press(game, "$25", 0);
  for (const label of ["Again $25", "All in $25"]) await expectIgnored(halved, label, 400);
});

test("a double tap on a winning All in does not bet again", async () => {
  const { game, press, expectIgnored } = await startGame();
  const won = await press(await press(game, "$10", 0), "All in $40", 700);
  await expectIgnored(won, "Again $40", 1100);
});

test("a double tap on a losing All in leaves the roll, and one on Start bets nothing", async () => {
  const { game, press, expectIgnored } = await startGame();
  const bust = await press(game, "All in $50", 0);
  for (const label of ["Start", "Verify"]) await expectIgnored(bust, label, 400);
  await expectIgnored(await press(bust, "Start", 700), "$5", 1100);
});

test.each(["$10", "Quit"])("of a bet and %s pressed together, one acts and nothing is posted", async (other) => {
  const { world, game } = await startGame();
  const taps = ["$10", other].map((label) => world.click(one, game, label, world.discord.now()));
  await until(() => taps.every(({ callback }) => callback));
  expect(taps.map(({ callback }) => callback)).toEqual([Callback.UpdateMessage, Callback.DeferredMessageUpdate]);
  expect(world.discord.messages.all().map(potOf)).toEqual([40]);
});

test("Start on an earlier game's message leaves it as it is while a later game runs", async () => {
  const { world, game, press } = await startGame();
  const bust = await press(game, "All in $50", 0);
  await world.say(one, "dice start");
  expect(labels(await press(bust, "Start", 700))).toContain("All in $50");
  const kept = world.discord.messages.get(bust.id);
  expect([fields(kept).Secret, labels(kept)]).toEqual([SECRET, ["Start", "Verify"]]);
});
