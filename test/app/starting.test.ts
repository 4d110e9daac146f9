import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { EVERY_SAY } from "../../src/platform/languages/index.ts";
import { potOf } from "../support/messages.ts";
import { one } from "../support/players.ts";
import { startRealWorld, startWorld } from "../support/world.ts";

test("it says where the pots are, when the file is new, and how to invite it, and keeps a bet across a clean stop", async () => {
  const world = await startRealWorld();
  expect(world.bot.output).toContain(`Made a new, empty database: ${world.file}`);
  expect(world.bot.output).toContain(
    "client_id=100000000000000001&scope=bot+applications.commands&permissions=309237697536",
  );
  expect(statSync(world.file).mode & 0o077).toBe(0);
  await world.say(one, "dice start");
  const pot = potOf(await world.say(one, "dice bet", { amount: "7" }));
  expect(await world.bot.stop()).toBe(0);
  const { output } = await world.start();
  expect(potOf(await world.say(one, "dice stats"))).toBe(pot);
  expect(output).toContain(`Pots are kept in ${world.file}`);
  expect(output).not.toContain("Made a new");
});

test("commands are registered only when they changed, and an entry point is kept", async () => {
  const world = await startWorld();
  const puts = () => world.calls.filter(({ method }) => method === "PUT").length;
  await world.restart();
  expect(puts()).toBe(1);
  expect(world.discord.commands.find(({ name }) => name === "pots")).toMatchObject({
    contexts: [0],
    default_member_permissions: String(1n << 40n),
  });

  world.discord.commands[0].options[1].options[0].max_length = 5;
  world.discord.commands.push({ name: "launch", description: "Launch", type: 4 });
  await world.restart();
  expect(puts()).toBe(2);
  expect(world.discord.commands.map(({ name }) => name)).toContain("launch");
});

test("every description is registered in every language, and again when a translation differs", async () => {
  const world = await startWorld();
  const puts = () => world.calls.filter(({ method }) => method === "PUT").length;
  const withOptions = (part) => [part, ...(part.options ?? []).flatMap(withOptions)];
  const parts = () => world.discord.commands.flatMap(withOptions);
  for (const { description_localizations, name_localizations } of parts()) {
    expect(Object.keys(description_localizations)).toEqual(EVERY_SAY.slice(1).map(({ locale }) => locale));
    expect(name_localizations).toBeUndefined();
  }

  const amount = () => parts().find(({ name }) => name === "amount").description_localizations;
  const wanted = { ...amount() };
  amount().fr = "Une ancienne traduction";
  await world.restart();
  expect([puts(), amount()]).toEqual([2, wanted]);
  amount().de = "Eine entfernte Sprache";
  await world.restart();
  expect([puts(), amount()]).toEqual([3, wanted]);

  const hard = () =>
    parts()
      .find(({ name }) => name === "level")
      .choices.at(-1);
  delete hard().name_localizations;
  await world.restart();
  expect(hard()).toMatchObject({ value: "hard", name_localizations: { fr: "difficile" } });
});
