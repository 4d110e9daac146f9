import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import {
  onBothDatabases,
  realWorldOn,
  scratchSqlite,
  startRealWorldOn,
  startWorldOn,
  worldOn,
} from "../support/databases.ts";
import { expectRefusal, potOf, rollOf, textOf } from "../support/messages.ts";
import { moderator, one, playing, SECRET, three, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { slowTest } from "../support/slow.ts";
import { createRealWorld, createWorld, expectStop } from "../support/world.ts";

onBothDatabases("the storage faults", (scratch) => {
  test("a damaged record is refused until a moderator mends it, and others play on", async () => {
    const world = await startWorldOn(scratch, [one, playing(900)], [two, playing(70)]);
    const negative = JSON.stringify({ value: playing(-1) });
    for (const damage of ["", "null", "{}", '{"value":null}', negative, `{"secret":"${SECRET}" oops`]) {
      await world.db.sql(`UPDATE keyv SET value = '${damage}' WHERE key LIKE '%${one.id}'`);
      expectRefusal(await world.say(one, "dice start"), /damaged.*\/pots reset/);
    }
    expect(potOf(await world.say(two, "dice bet", { amount: "1" }))).toBe(69);
    expect(potOf(await world.say(moderator, "pots reset", { player: one }))).toBe(50);
    expect(potOf(await world.say(one, "dice start"))).toBe(50);
    expect(world.bot.output).not.toContain(SECRET.slice(0, 8));
  });

  test("a failed read or write is a refusal, never a success or a new player", async () => {
    const world = await startWorldOn(scratch, [one, playing(900)]);
    await world.db.sql("ALTER TABLE keyv RENAME TO away");
    expectRefusal(await world.say(one, "dice start"), /storage, so nothing changed/);
    await world.db.sql("ALTER TABLE away RENAME TO keyv");
    await world.db.refuseWrites();
    expectRefusal(await world.say(one, "dice bet", { amount: "500" }), /storage, so nothing changed/);
    await world.db.allowWrites();
    expect(rollOf(await world.say(one, "dice bet", { amount: "1" }))).toMatchObject({ pot: 899, number: 1 });
    expect(world.bot.output).not.toContain(SECRET.slice(0, 8));
  });

  slowTest("a slow store: a begun write is deferred, and those behind it are refused unplayed", async () => {
    const world = await startWorldOn(scratch, [one, playing(100, one.name)], [two, playing(100)]);
    await world.settle();
    await world.db.holdWrites();
    const writing = vi.spyOn(world.bot.context.store.database.keyv, "setMany");
    const begun = world.discord.command(one, "dice bet", { amount: "10" });
    // Or a later bet could share its commit.
    await until(() => writing.mock.calls.length > 0);
    for (const refusal of await Promise.all([one, two].map((who) => world.say(who, "dice bet", { amount: "20" })))) {
      expectRefusal(refusal, /slowly.*not played/);
    }
    await until(() => begun.callback === 5);
    await world.db.releaseWrites();
    expect(await begun.answered).toMatchObject({ onlyFor: null, loading: false });
    await world.restart();
    expect([potOf(await world.say(one, "dice start")), potOf(await world.say(two, "dice start"))]).toEqual([90, 100]);
  });

  slowTest("a deferred write that fails loses its placeholder, and is refused in private", async () => {
    const world = await startWorldOn(scratch, [one, playing(100)]);
    await world.db.holdWrites();
    const refusal = await world.say(one, "dice bet", { amount: "10" });
    await world.db.releaseWrites();
    expectRefusal(refusal, /nothing changed/);
    expect(world.calls.slice(-3).map(({ method, body }) => body?.type ?? method)).toEqual([5, "DELETE", "POST"]);
    expect(world.discord.messages.all()).toEqual([refusal]);
    expect(potOf(await world.say(one, "dice start"))).toBe(100);
  });

  slowTest("a second copy stops before the gateway, and a killed one leaves no lock", async () => {
    const world = await startRealWorldOn(scratch, [one, playing(100)]);
    await expectStop(world.run(), /another running Pips/);
    expect(world.discord.gateway.identifies).toBe(1);
    await world.restart("SIGKILL");
    expect(potOf(await world.say(one, "dice start"))).toBe(100);
  });

  slowTest.each([
    [
      "a newer format",
      `UPDATE keyv SET value = '{"value":{"version":99}}' WHERE key = 'format'`,
      /newer format \(99\)/,
    ],
    ["another program's keyv table", "DELETE FROM keyv WHERE key = 'format'", /not a Pips database/],
  ])("%s stops it before the gateway, untouched", async (_, change, words) => {
    const world = await worldOn(scratch, [one, playing(100)]);
    await world.db.sql(change);
    const before = await world.db.sql("SELECT * FROM keyv ORDER BY key");
    await expectStop(world.run(), words);
    expect(await world.db.sql("SELECT * FROM keyv ORDER BY key")).toEqual(before);
    expect(world.calls).toEqual([]);
  });
});

slowTest("a file that is not a Pips database stops it before the gateway, and is left as it was", async () => {
  const world = await createWorld();
  const text = join(world.folder, "notes.txt");
  writeFileSync(text, "These are notes, not pots.\n".repeat(50));
  const other = await scratchSqlite();
  await other.sql("CREATE TABLE photos (name)");
  for (const [file, words] of [
    [text, /not a database/],
    [other.address.path, /not a Pips database/],
  ]) {
    const before = readFileSync(file);
    await expectStop(world.run([], { DATABASE_URL: `sqlite://${file}` }), words);
    expect(readFileSync(file)).toEqual(before);
  }
  expect(world.calls).toEqual([]);
});

slowTest("a placeholder that cannot be deleted still gives way to a private answer", async () => {
  const world = await startWorldOn(scratchSqlite, [one, playing(100)]);
  world.discord.rest.faults.push({ match: /^DELETE/, status: 500, times: 99 });
  await world.db.refuseWrites();
  await world.db.holdWrites();
  const bet = world.discord.command(one, "dice bet", { amount: "10" });
  await until(() => bet.callback);
  await world.db.releaseWrites();
  await until(() => bet.shown.length === 2);
  expectRefusal(bet.shown[1], /nothing changed/);
});

slowTest("a full disk refuses bets, and what was shown is what is stored", async () => {
  const world = await createRealWorld();
  await world.seed([three, playing(5000)]);
  await world.start({}, ["sh", "-c", 'ulimit -f 256; exec "$@"', "sh"]);
  const answers = [];
  for (let bet = 0; bet < 100; bet++) answers.push(await world.say(three, "dice bet", { amount: "1" }));
  expect(textOf(answers.at(-1))).toMatch(/storage, so nothing changed/);
  await world.restart("SIGKILL");
  expect(potOf(await world.say(three, "dice start"))).toBe(potOf(answers.findLast(({ onlyFor }) => !onlyFor)));
});

slowTest("if the SQLite thread dies, the bot says so and exits with 1, so that it can be started again", async () => {
  const world = await realWorldOn(scratchSqlite, [one, playing(100)]);
  const preload = join(world.folder, "end-first-thread.cjs");
  // It dies while it is asked to store a new name, which comes after the answer.
  writeFileSync(
    preload,
    `process.once("worker", (worker) => {
      const post = worker.postMessage.bind(worker);
      worker.postMessage = (query) => (JSON.stringify(query).includes("Renamed") ? worker.terminate() : post(query));
    });`,
  );
  const bot = await world.start({ NODE_OPTIONS: `--require ${preload}` });
  expect(potOf(await world.say({ ...one, name: "Renamed" }, "dice bet", { amount: "10" }))).toBe(90);
  await expectStop(bot, /the thread that keeps .*pips\.sqlite died.*\n.*Start Pips again/);
  await world.start();
  expect(potOf(await world.say(one, "dice start"))).toBe(90);
});
