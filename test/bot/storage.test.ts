import { expect, test } from "vitest";
import { expectRefusal, fields, potOf } from "../support/messages.ts";
import { moderator, one, playing, SECRET, two } from "../support/players.ts";
import { sqliteAt } from "../support/sqlite.ts";
import { createWorld, startWorld } from "../support/world.ts";

test("a damaged record is refused until a moderator mends it, and others play on", async () => {
  const world = await createWorld();
  await world.seed([one, playing(900)], [two, playing(70)]);
  await world.start();
  const sql = sqliteAt(world.file);
  const negative = JSON.stringify({ value: playing(-1) });
  for (const damage of ["", "null", "{}", '{"value":null}', negative, `{"secret":"${SECRET}" oops`]) {
    await sql(`UPDATE keyv SET value = '${damage}' WHERE key LIKE '%${one.id}'`);
    expectRefusal(await world.say(one, "dice start"), /damaged.*\/pots reset/);
  }
  expect(potOf(await world.say(two, "dice bet", { amount: "1" }))).toBe(69);
  expect(potOf(await world.say(moderator, "pots reset", { player: one }))).toBe(50);
  expect(potOf(await world.say(one, "dice start"))).toBe(50);
  expect(world.bot.output).not.toContain(SECRET.slice(0, 8));
});

test("a failed read or write is a refusal, never a success or a new player", async () => {
  const world = await startWorld([one, playing(900)]);
  const sql = sqliteAt(world.file);
  await sql("ALTER TABLE keyv RENAME TO away");
  expectRefusal(await world.say(one, "dice start"), /storage, so nothing changed/);
  await sql("ALTER TABLE away RENAME TO keyv");
  await sql("CREATE TRIGGER broken BEFORE UPDATE ON keyv BEGIN SELECT RAISE(ABORT, 'no'); END");
  expectRefusal(await world.say(one, "dice bet", { amount: "500" }), /storage, so nothing changed/);
  await sql("DROP TRIGGER broken");
  expect(fields(await world.say(one, "dice bet", { amount: "1" }))).toMatchObject({ Pot: "$899", Roll: "1" });
});
