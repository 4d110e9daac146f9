import { expect, test } from "vitest";
import { waitRecords } from "../../../src/features/dice/records/players.ts";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { onBothDatabases, scratchSqlite, startWorldOn } from "../../support/databases.ts";
import { expectRefusal, fields, potOf, textOf } from "../../support/messages.ts";
import { GUILD, manager, member, moderator, one, playing, resting, SECRET, two } from "../../support/players.ts";
import { startWorld } from "../../support/world.ts";

const everything = async (world) => JSON.stringify(await world.db.sql("SELECT key, value FROM keyv"));

onBothDatabases("the privacy tests", (scratch) => {
  test("/dice forget asks first, shows the secret, and leaves no id or name", async () => {
    const world = await startWorldOn(scratch, [one, playing(900, one.name)]);
    const question = await world.say(one, "dice forget");
    expect([question.onlyFor, await everything(world)]).toEqual([one.id, expect.stringContaining(one.id)]);
    expect(fields(await world.press(one, question, "Confirm")).Secret).toBe(SECRET);
    expect(await everything(world)).not.toMatch(new RegExp(`${one.id}|${one.name}`));
    expect(potOf(await world.say(one, "dice start"))).toBe(50);
    expectRefusal(await world.press(one, question, "Confirm"), /already answered/);

    const { Secret } = fields(await world.say(one, "dice quit"));
    expect(fields(await world.forget(one)).Secret).toBe(Secret);
    expect(await everything(world)).not.toMatch(new RegExp(`${one.id}|${Secret}`));
  });

  test("log entries stay, about a former player, and no undo brings them back", async () => {
    const world = await startWorldOn(scratch, [one, resting(900)], [two, resting(800)]);
    await world.resetAll(manager);
    await world.say(moderator, "pots set", { player: one, amount: "5" });
    for (const who of [one, moderator]) await world.forget(who);
    expect(await everything(world)).not.toMatch(new RegExp(`${one.id}|${one.name}`));
    expect(fields(await world.say(manager, "pots log"))["#2 · set"]).toMatch(/a former player.*\n.*\(Moderator\)/);

    await world.say(one, "dice start");
    expectRefusal(await world.say(manager, "pots undo", { entry: 2 }), /former player/);
    expect(textOf(await world.undoSeason(manager))).toContain("(#1) undone");
    expect([potOf(await world.say(one, "dice start")), potOf(await world.say(two, "dice start"))]).toEqual([50, 800]);
  });
});

test("a pending refill time outlives forgetting, and is deleted once it has passed", async () => {
  const world = await startWorldOn(scratchSqlite, [
    waitRecords.at(GUILD, two.id),
    { potGivenAt: Date.now() - 86_400_000, rolled: null },
  ]);
  await world.say(manager, "pots settings", { refill: "daily" });
  await world.say(one, "dice start");
  expect(textOf(await world.say(one, "dice forget"))).toContain("next chance to play would be");
  await world.forget(one);
  await world.forget(one);
  await world.restart();
  expectRefusal(await world.say(one, "dice start"), /one new pot a day/);
  await world.settle();
  expect(await everything(world)).not.toContain(two.id);
  expect(await everything(world)).not.toContain(one.name);
  await world.pass(86_400_000);
  expect(await everything(world)).not.toContain(one.id);
});

test.each([
  ["markup", (length) => "@everyone <@&1> **b** [x](https://a.example) `c` ".repeat(5).slice(0, length)],
  ["all escapes", (length) => "*".repeat(length)],
  ["emoji", (length) => "🎲".repeat(length)],
])("the longest names, reasons and phrases (%s) stay text and within Discord's limits", async (_, fill) => {
  const name = fill(32);
  const crowd = Array.from({ length: 12 }, (_, at) => [member(20 + at), { ...resting(MAX_POT, name), refills: 1e6 }]);
  const world = await startWorld([one, playing(MAX_POT)], ...crowd);
  const [player, boss] = [
    { ...one, name },
    { ...manager, name },
  ];
  // A reply that Discord refuses, or a refusal in its place, would hold no long text to check.
  const shows = async (reply, text) => expect(textOf(await reply).replaceAll("\\", "")).toContain(text.trim());
  await shows(world.say(player, "dice bet", { amount: "half", lucky: fill(100) }), `“${fill(20)}`);
  await shows(world.say(player, "dice bet", { amount: fill(100) }), fill(100));
  await shows(world.say(player, "dice verify", { secret: SECRET, lucky: fill(100) }), fill(100));
  await shows(world.say(boss, "dice stats", { player: { ...two, name } }), name);
  for (const command of ["dice stats", "dice top"]) await shows(world.say(player, command), name);
  await shows(world.say(player, "dice quit"), fill(20));
  for (let made = 0; made < 5; made++)
    await shows(world.say(boss, "pots set", { player, amount: "1t", reason: fill(200) }), name);
  await shows(world.say(boss, "pots log"), fill(200));
  await shows(world.resetAll(boss, { reason: fill(200) }), name);

  const messages = world.discord.messages.all();
  expect(messages.flatMap(({ pings }) => pings)).toEqual([]);
  // Discord reads no markdown in an embed's author line.
  const marked = messages.map(({ content, embeds }) =>
    textOf({ content, embeds: [{ ...embeds[0], author: undefined }] }),
  );
  expect(marked.join("\n")).not.toMatch(/(?<!\\)@everyone|<@&|https:\/\/|\*\*b\*\*|\*\*\*/);
});
