import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { openDatabase } from "../../src/platform/store/open.ts";
import { realWorldOn, scratchPostgres } from "../support/databases.ts";
import { potOf } from "../support/messages.ts";
import { lacksPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { one, playing } from "../support/players.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { expectStop } from "../support/world.ts";

const NAMES_THE_POOLER = /pooler, such as PgBouncer.*\n.*session mode/;

async function clientOf(url) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

describe.skipIf(lacksPostgres("the pooler tests") || lacksPgBouncer("the pooler tests"))("through PgBouncer", () => {
  test.each(["transaction", "statement"])("%s mode stops every copy, and leaves nothing behind", async (mode) => {
    const world = await realWorldOn(scratchPostgres, [one, playing(1000)]);
    const DATABASE_URL = await startPgBouncer(world.db.server, [`pool_mode = ${mode}`]);
    await expectStop(world.run([], { DATABASE_URL }), NAMES_THE_POOLER);
    const { rows } = await (await clientOf(DATABASE_URL)).query("SHOW statement_timeout");
    expect(rows).toEqual([{ statement_timeout: "0" }]);
    await Promise.all([1, 2].map(() => expectStop(world.run([], { DATABASE_URL }), NAMES_THE_POOLER)));
    expect(world.calls).toEqual([]);
    expect(await world.db.locks("locktype = 'advisory'")).toEqual([]);
  });

  test.each([0, 1])("transaction mode is found on a busy pool, with server_round_robin = %i", async (roundRobin) => {
    const { server } = await scratchPostgres();
    const url = await startPgBouncer(server, ["pool_mode = transaction", `server_round_robin = ${roundRobin}`]);
    const others = await Promise.all([1, 2, 3].map(() => clientOf(url)));
    let isBusy = true;
    const traffic = others.map(async (client) => {
      while (isBusy) await client.query("SELECT pg_sleep(0.001)");
    });
    for (let start = 0; start < 20; start++) {
      await expect(openDatabase(FORMATS, { kind: "postgres", url })).rejects.toThrow(NAMES_THE_POOLER);
    }
    isBusy = false;
    await Promise.all(traffic);
  });

  test("session mode plays, with one writer", async () => {
    const world = await realWorldOn(scratchPostgres, [one, playing(1000)]);
    const DATABASE_URL = await startPgBouncer(world.db.server, ["pool_mode = session"]);
    await world.start({ DATABASE_URL });
    expect(potOf(await world.say(one, "dice bet", { amount: "10" }))).toBe(990);
    await expectStop(world.run([], { DATABASE_URL }), /Shard 0 is already taken/);
    await world.bot.stop("SIGKILL");
    await world.start({ DATABASE_URL });
    expect(potOf(await world.say(one, "dice start"))).toBe(990);
  });
});
