import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { onPostgres, ownPostgres, realWorldOn, scratchPostgres, startRealWorldOn } from "../support/databases.ts";
import { expectRefusal, potOf, rollOf } from "../support/messages.ts";
import { member, one, playing } from "../support/players.ts";
import { freePort } from "../support/port.ts";
import { until } from "../support/process.ts";
import { createRealWorld, expectStop } from "../support/world.ts";

/** How PostgreSQL ends its answer, once the statement has committed. */
const READY_FOR_QUERY = "Z\0\0\0\x05I";

async function dropLockHolders({ db }) {
  for (const { pid } of await db.locks("locktype = 'advisory'")) await db.sql(`SELECT pg_terminate_backend(${pid})`);
}

test("a PostgreSQL address that is down or mistyped stops it without showing the password", async () => {
  const address = `127.0.0.1:${await freePort()}/pips`;
  const world = await createRealWorld();
  for (const [password, words] of [
    ["hunter2", /Cannot use PostgreSQL.*ECONNREFUSED/],
    ["12/hunter2", /percent-encode/],
  ]) {
    const run = world.run([], { DATABASE_URL: `postgres://me:${password}@${address}` });
    await expectStop(run, words);
    expect(run.output).not.toContain("hunter2");
  }
});

onPostgres("the shard tests", () => {
  test("shards spread over processes, and a taken shard or another count stops before the gateway", async () => {
    const players = [0n, 1n].map((shard) => member(1, { guildId: String((50_000_000_000n + shard) << 22n) }));
    const world = await realWorldOn(scratchPostgres, ...players.map((who) => [who, playing(100)]));
    await Promise.all(["0", "1"].map((SHARD_IDS) => world.start({ SHARD_COUNT: "2", SHARD_IDS })));
    for (const who of players) expect(potOf(await world.say(who, "dice bet", { amount: "10" }))).toBe(90);
    await until(() => world.discord.emojis.length === 6);
    expect(world.bot.output).not.toContain("faces were not uploaded");
    await expectStop(world.run([], { SHARD_COUNT: "3", SHARD_IDS: "2" }), /shard count of 3, and a running one has 2/);
    await expectStop(world.run([], { SHARD_COUNT: "2", SHARD_IDS: "1" }), /Shard 1 is already taken/);
    expect(world.discord.gateway.identifies).toBe(2);
    expect(world.bot.output).not.toContain("hunter2");
  });

  test("while the database is down commands are refused, and afterwards they work with no restart", async () => {
    const port = await freePort();
    const world = await realWorldOn(ownPostgres, [one, playing(100)]);
    await world.start({ STATUS_PORT: String(port) });
    const isHealthy = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).ok;
    await world.say(one, "dice bet", { amount: "10" });
    await world.db.server.stop();
    await until(async () => !(await isHealthy()));
    expectRefusal(await world.say(one, "dice bet", { amount: "10" }), /nothing changed/);
    await world.db.server.start();
    await until(isHealthy);
    expect(rollOf(await world.say(one, "dice bet", { amount: "1" }))).toMatchObject({ number: 2, pot: 91 });
  });

  test("a process that lost its claim writes nothing, and forgets its copies before it plays again", async () => {
    const world = await startRealWorldOn(scratchPostgres, [one, playing(100)]);
    const first = world.bot;
    await world.say(one, "dice bet", { amount: "10" });
    first.child.kill("SIGSTOP");
    await dropLockHolders(world);
    const second = await world.start();
    first.child.kill("SIGCONT");
    await until(() => first.output.includes("already taken"));
    // Both hear this bet. Only the owner plays it, and the owner's answer is the one shown.
    expect(potOf(await world.say(one, "dice bet", { amount: "50" }))).toBe(140);
    await second.stop();
    await until(() => first.output.includes("has its shards again"));
    expect(rollOf(await world.say(one, "dice bet", { amount: "1" }))).toMatchObject({ number: 3, pot: 141 });
  });

  test("it does not take its shards back on a database that has changed format meanwhile", async () => {
    const world = await startRealWorldOn(scratchPostgres, [one, playing(100)]);
    await world.db.sql(`UPDATE keyv SET value = '{"value":{"version":99}}' WHERE key = 'format'`);
    await dropLockHolders(world);
    await until(() => /connection dropped.*newer format/s.test(world.bot.output));
    expectRefusal(await world.say(one, "dice bet", { amount: "10" }), /nothing changed/);
  });

  test("a dead owner's late write lands before the next owner can begin", async () => {
    const world = await startRealWorldOn(scratchPostgres, [one, playing(100)]);
    await world.db.sql("BEGIN; SELECT * FROM keyv FOR UPDATE");
    world.discord.command(one, "dice bet", { amount: "10" });
    const waiters = async (kind) => (await world.db.locks(`NOT granted AND locktype = '${kind}'`)).length;
    await until(() => waiters("transactionid"));
    const restarted = world.restart("SIGKILL");
    await until(() => waiters("advisory"));
    expect(world.discord.gateway.identifies).toBe(1);
    await world.db.sql("COMMIT");
    await restarted;
    expect(rollOf(await world.say(one, "dice bet", { amount: "1" }))).toMatchObject({ number: 2, pot: 91 });
  });

  test("a write whose answer is lost is never reported as nothing changed", async () => {
    const world = await realWorldOn(scratchPostgres, [one, playing(100)]);
    const { port } = world.db.server;
    const proxy = createServer((bot) => {
      const server = connect(port, "127.0.0.1");
      for (const socket of [bot, server])
        socket.on("error", () => {}).on("close", () => bot.destroy() && server.destroy());
      bot.pipe(server).pipe(bot);
      bot.on("data", (bytes) => {
        if (!bytes.includes("bestPot")) return;
        server.unpipe(bot);
        server.on("data", (answer) => answer.includes(READY_FOR_QUERY) && bot.destroy()).resume();
      });
    }).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    onTestFinished(() => void proxy.close());
    await world.start({ DATABASE_URL: world.db.url.replace(String(port), proxy.address().port) });

    expectRefusal(await world.say(one, "dice bet", { amount: "10" }), /may have gone through/);
    await until(() => world.bot.output.includes("has its shards again"));
    expect(potOf(await world.say(one, "dice start"))).toBe(90);
  });
});
