import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { BOT_PERMISSIONS } from "../../../demo/stand-in/model.ts";
import { betSuggestions } from "../../../src/features/dice/views/suggestions.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { scratchSqlite, startWorldOn } from "../../support/databases.ts";
import { buttons, expectRefusal, fields, labels, potOf, rollOf, textOf } from "../../support/messages.ts";
import { CHANNEL, manager, moderator, one, playing, resting, SECRET, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { unhurried } from "../../support/tables.ts";
import { createWorld, startWorld } from "../../support/world.ts";

const press = (world, who, message, label) => world.press(who, message, label, unhurried(world));

test("a whole game by buttons stays in one message, across a restart", async () => {
  const world = await startWorld([one, playing(50)]);
  const game = await world.say(one, "dice start");
  expect(game.components.map((row) => row.components.map(({ label }) => label))).toEqual([
    ["$5", "$10", "$25"],
    ["All in $50", "Quit"],
  ]);
  const lost = await press(world, one, game, "$10");
  await world.restart();
  const won = await press(world, one, lost, "Again $10");
  expect(rollOf(won)).toMatchObject({
    bet: 10,
    pot: 50,
    number: 2,
  });
  expect(JSON.stringify(world.calls)).not.toContain(SECRET);
  const ended = await press(world, one, won, "Quit");
  expect([fields(ended).Secret, labels(ended)]).toEqual([SECRET, ["Start", "Verify"]]);
  expect(labels(await press(world, one, ended, "Start"))).toContain("All in $50");
  expect(world.discord.messages.all().map(({ id }) => id)).toEqual([game.id]);
});

test("a stale button gets a private notice and leaves its message", async () => {
  const world = await startWorld([one, playing(50)]);
  const game = await world.say(one, "dice start");
  const old = await press(world, one, game, "$10");
  await world.say(one, "dice bet", { amount: "40" });
  for (const label of ["Again $10", "Quit"]) {
    const stale = await press(world, one, old, label);
    expectRefusal(stale, /earlier roll.*played nothing/);
    expect(potOf(await press(world, one, stale, "Show my game"))).toBe(80);
  }

  await world.say(moderator, "pots set", { player: one, amount: "9000" });
  const ended = await press(world, one, game, "$5");
  expectRefusal(ended, /moderator.*played nothing/);
  expect(JSON.stringify(ended)).not.toContain(SECRET);
  expect(potOf(await press(world, one, ended, "Start"))).toBe(9000);
  expect(world.discord.messages.all().find(({ id }) => id === game.id).embeds).toEqual(old.embeds);
});

test("the last game that had rolls can be checked after a bet, and after a game with none", async () => {
  const world = await startWorld([one, playing(50)]);
  const expectCheckable = async (message) => {
    const verdict = await press(world, one, message, "Verify last game");
    expect([verdict.embeds[0].title, fields(verdict).Secret]).toEqual([expect.stringContaining("9 of 9"), SECRET]);
    expect(textOf(await press(world, one, verdict, "Show each roll")).match(/✓/g)).toHaveLength(9);
  };
  for (let roll = 0; roll < 9; roll++) await world.say(one, "dice bet", { amount: "1" });
  await world.say(one, "dice quit");
  await world.say(one, "dice start");
  await expectCheckable(await world.say(one, "dice quit"));
  await press(world, one, await world.say(one, "dice start"), /^\$/);
  await expectCheckable(await world.say(one, "dice start"));
});

test("another member's click gets a private answer and a way to start their own game", async () => {
  const world = await startWorld([one, playing(70)]);
  const game = await world.say(one, "dice start");
  const refusal = await press(world, two, game, /^All in/);
  expectRefusal(refusal, /someone else's game/);
  expect(potOf(await press(world, two, refusal, "Start"))).toBe(50);
  const ended = await press(world, one, game, "Quit");
  expect(potOf(ended)).toBe(70);
  expectRefusal(await press(world, two, ended, "Start"), /someone else's game/);
});

test("max-bet holds for buttons as for commands", async () => {
  const world = await startWorld([one, playing(1000)]);
  const game = await world.say(one, "dice start");
  await world.say(manager, "pots settings", { "max-bet": "$20" });
  expectRefusal(await world.say(one, "dice bet", { amount: "half" }), /more than \$20.*max bet/);
  const refusal = await press(world, one, game, "$100");
  expectRefusal(refusal, /more than \$20/);
  expect(labels(await press(world, one, refusal, "Show my game"))).toEqual(["$2", "$5", "$10", "Max $20", "Quit"]);
  expect(rollOf(await world.say(one, "dice bet", { amount: "all" }))).toMatchObject({ bet: 20, number: 1 });
});

test("Again is off when the last bet cannot be afforded", async () => {
  const world = await startWorld([one, playing(50)]);
  expect(buttons(await world.say(one, "dice bet", { amount: "30" }))[0]).toMatchObject({
    label: "Again $30",
    disabled: true,
  });
});

test("a slow click is deferred, and then updates its message", async () => {
  const world = await startWorldOn(scratchSqlite, [one, playing(50, one.name)]);
  const game = await world.say(one, "dice start");
  await world.db.holdWrites();
  const tap = world.click(one, game, "$10");
  await until(() => tap.callback === 6);
  await world.db.releaseWrites();
  expect([(await tap.answered).id, potOf(await tap.answered)]).toEqual([game.id, 40]);
});

test("amount autocompletes from the pot", async () => {
  const world = await startWorld([one, playing(1250)], [two, resting(5)]);
  const suggest = async (who, amount) => {
    const exchange = world.discord.autocomplete(who, "dice bet", { amount }, "amount");
    await exchange.answered;
    expect(exchange.callback).toBe(8);
    return exchange.choices;
  };
  expect(await suggest(one, "")).toContainEqual({ name: "25% = $312 of your $1,250", value: "25%" });
  expect(await suggest(one, "Ha")).toEqual([{ name: "half = $625 of your $1,250", value: "half" }]);
  expect(await suggest(one, "🎲".repeat(50))).toHaveLength(1);
  expect(await suggest(two, "")).toEqual([]);
  expect(await suggest(one, "half = $25 of your $50")).toEqual([{ name: "half = $625 of your $1,250", value: "half" }]);
  expect(rollOf(await world.say(one, "dice bet", { amount: "half = $625 of your $1,250" })).bet).toBe(625);

  await world.say(manager, "pots settings", { "rolls-a-day": 1 });
  expect(await suggest(one, "5")).not.toEqual([]);
  await world.say(one, "dice bet", { amount: "1" });
  expect(await suggest(one, "5")).toEqual([]);
});

test.each([
  ["1", /^\$1 of/],
  ["0", /quits/],
  ["51", /out of range.*\$50/],
  ["x", /not a bet/],
])("the first suggestion for %s is what was typed", (typed, name) => {
  expect(betSuggestions(english, typed, 50, 0)[0]).toEqual({ value: typed, name: expect.stringMatching(name) });
});

test("the dice faces are uploaded once, and text stands in if that fails", async () => {
  const world = await createWorld();
  await world.seed([one, playing(50)]);
  world.discord.rest.faults.push({ match: /^POST.*emojis/, status: 403, times: 1 });
  await world.start();
  const plain = await world.say(one, "dice bet", { amount: "1" });
  expect([rollOf(plain).dice, textOf(plain).includes("<:")]).toEqual(["6 and 1 and 3", false]);
  await world.restart();
  await world.restart();
  expect(world.calls.filter(({ method, path }) => method === "POST" && path.endsWith("emojis"))).toHaveLength(7);
  const drawn = textOf(await world.say(one, "dice bet", { amount: "1" }));
  expect(drawn.match(/(?<=<:pips_die_)\d/g)).toEqual(["1", "1", "2"]);
});

test("pictures carry alt text, and are left out where the bot may not attach files", async () => {
  const world = await startWorld([one, playing(50)]);
  await world.say(one, "dice bet", { amount: "10" });
  const ask = () => Promise.all([world.say(one, "dominoes", { tiles: "6-5 0-1" }), world.say(one, "dice stats")]);
  const answers = await ask();
  const [tiles, chart] = answers.map(({ attachments }) => attachments[0]);
  expect(answers.map(({ embeds }) => embeds[0].image.description)).toEqual([tiles.description, chart.description]);
  expect(tiles.description).toMatch(/heaviest, 5 - 6.*lightest, 0 - 1/);
  expect(chart.description).toMatch(/from \$50 to \$40/);
  expect([tiles, chart].map(({ data }) => data.toString("latin1", 1, 4))).toEqual(["PNG", "PNG"]);

  world.discord.botPermissions.set(CHANNEL, BOT_PERMISSIONS & ~Can.AttachFiles);
  expect((await ask()).map(({ attachments, content }) => [attachments, content])).toEqual([
    [[], ""],
    [[], ""],
  ]);
  world.discord.botPermissions.set(CHANNEL, 0n);
  expect((await ask())[0].content).toContain("**Heaviest:** 5 - 6");
});
