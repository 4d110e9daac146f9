import { expect, test } from "vitest";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { sealOf } from "../../../src/platform/basics/secret.ts";
import { expectRefusal, fields, potOf, rollOf, textOf } from "../../support/messages.ts";
import { one, playing, SEAL, SECRET, two } from "../../support/players.ts";
import { startWorld } from "../../support/world.ts";

test("a player starts, bets, quits, and finds the same pot after a restart", async () => {
  const world = await startWorld();
  const started = await world.say(one, "dice start");
  expect([started.onlyFor, potOf(started)]).toEqual([null, 50]);
  const pot = potOf(await world.say(one, "dice bet", { amount: "$7" }));
  const { Secret } = fields(await world.say(one, "dice quit"));
  expect(sealOf(Secret)).toBe(fields(started).Seal);

  await world.restart();
  const again = await world.say(one, "dice start");
  expect(potOf(again)).toBe(pot);
  expect(fields(again).Seal).not.toBe(fields(started).Seal);
  expect(fields(again)["Last game"]).toBe(`You quit after 1 roll. Secret: ${Secret}`);
});

test("a bet shows its facts, and the secret only when the game ends", async () => {
  const world = await startWorld([one, playing(1250)]);
  const lost = await world.say(one, "dice bet", { amount: "1k" });
  expect(textOf(lost)).toContain("You LOSE your bet");
  expect(rollOf(lost)).toEqual({
    dice: "6 and 1 and 3",
    bet: 1000,
    net: -1000,
    pot: 250,
    number: 1,
  });
  expect(textOf(lost)).not.toContain(SEAL);
  const won = await world.say(one, "dice bet", { amount: "half" });
  expect(textOf(won)).toContain("You WIN double your bet");
  expect(rollOf(won)).toMatchObject({ net: 125, pot: 375, number: 2 });

  const shownAgain = await world.say(one, "dice start");
  expect(fields(shownAgain)).toMatchObject({
    Pot: "$375",
    Seal: SEAL,
    "Last rolls": expect.stringContaining("1 and 1 and 2"),
  });
  expect(JSON.stringify(world.calls) + world.bot.output).not.toContain(SECRET);
  expect(fields(await world.say(one, "dice bet", { amount: "0" }))).toMatchObject({ Pot: "$375", Secret: SECRET });
});

test("going bust shows the secret, and the next start refills", async () => {
  const world = await startWorld([one, playing(9)]);
  expect(fields(await world.say(one, "dice bet", { amount: "all" }))).toMatchObject({ Pot: "$0", Secret: SECRET });
  expect(potOf(await world.say(one, "dice start"))).toBe(50);
});

test("a bet with no game is refused with a Start button that works", async () => {
  const world = await startWorld();
  expectRefusal(await world.say(one, "dice quit"), /no game/);
  const refusal = await world.say(one, "dice bet", { amount: "5" });
  expectRefusal(refusal, /no game/);
  const started = await world.press(one, refusal, "Start");
  expect([started.onlyFor, potOf(started)]).toEqual([null, 50]);
});

test("a refused bet is private, names the cause and changes nothing", async () => {
  const world = await startWorld([one, playing(70)]);
  const refusals = {
    100: /cannot bet less than \$0 or more than \$70/,
    10.5: /whole dollars/,
    "1,5k": /\$1,500 or \$15,000/,
    abc: /“abc” is not an amount.*half/s,
    "0%": /bets nothing/,
  };
  for (const [amount, words] of Object.entries(refusals)) {
    expectRefusal(await world.say(one, "dice bet", { amount, lucky: "clover" }), words);
  }
  expect(rollOf(await world.say(one, "dice bet", { amount: "1" }))).toMatchObject({
    number: 1,
    dice: "6 and 1 and 3",
    pot: 69,
  });
});

test("a win past the cap says so", async () => {
  const world = await startWorld([one, playing(MAX_POT)]);
  await world.say(one, "dice bet", { amount: "1" });
  const capped = await world.say(one, "dice bet", { amount: "1b" });
  expect(rollOf(capped)).toMatchObject({ net: 1, pot: MAX_POT });
  expect(textOf(capped)).toContain("Paid up to the pot's cap");
});

test("a pot belongs to one user in one server", async () => {
  const world = await startWorld([one, playing(999)]);
  const elsewhere = { ...one, guildId: "200000000000000002" };
  const pots = await Promise.all([one, two, elsewhere].map(async (who) => potOf(await world.say(who, "dice start"))));
  expect(pots).toEqual([999, 50, 50]);
});

test("/dominoes draws 20, or a count, or sums up typed tiles", async () => {
  const world = await startWorld();
  const listed = async (values) => (await world.say(one, "dominoes", values)).embeds[0].description.match(/\d - \d/g);
  expect(await listed({})).toHaveLength(20);
  expect(await listed({ count: 1 })).toHaveLength(1);
  expect(await listed({ count: 100 })).toHaveLength(100);
  expect(await listed({ tiles: "6|3, 0-0; [1:0]" })).toEqual(["3 - 6", "0 - 0", "0 - 1"]);
  expect(fields(await world.say(one, "dominoes", { tiles: "6|3, 0-0; [1:0]" }))).toEqual({
    Heaviest: "3 - 6",
    Lightest: "0 - 0",
    Doubles: "1",
    Blanks: "2",
  });
  expectRefusal(await world.say(one, "dominoes", { tiles: "1-2 7-8" }), /“7-8” is not in the set/);
  expectRefusal(await world.say(one, "dominoes", { tiles: "@".repeat(1000) }), /is not a tile/);
  for (const count of [0, 101]) expect(() => world.discord.command(one, "dominoes", { count })).toThrow(/count/);
});
