import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { openDatabase } from "../../src/platform/store/open.ts";
import { succeed } from "../support/backups.ts";
import { onPostgres, ownPostgres, realWorldOn, scratchPostgres } from "../support/databases.ts";
import { potOf } from "../support/messages.ts";
import { one, resting } from "../support/players.ts";
import { expectStop } from "../support/world.ts";

const [BOT, BACKUP, RESTORE] = [[], ["backup", "new.jsonl"], ["restore", "good.jsonl"]];
/** Roles belong to the whole server, so each test's are named after its database. */
const guestOf = ({ db }) => `guest_${db.name}`;
const asGuest = (world) => world.db.url.replace("//pips:", `//${guestOf(world)}:`);
const isSecured = async ({ db }) =>
  (await db.sql("SELECT relrowsecurity AS is FROM pg_class WHERE relname = 'keyv'"))[0].is;
const open = async (url, options = {}) => (await openDatabase(FORMATS, { kind: "postgres", url }, options)).database;

async function hostedWorld(scratch = scratchPostgres) {
  const world = await realWorldOn(scratch, [one, resting(700)]);
  await succeed(world.run(["backup", "good.jsonl"]));
  const guest = guestOf(world);
  await world.db.sql(`CREATE ROLE ${guest} LOGIN; GRANT ALL ON DATABASE ${world.db.name} TO ${guest}`);
  await world.db.sql(`GRANT ALL ON keyv TO ${guest}`);
  return world;
}

async function expectStops(world, DATABASE_URL, words, verbs = [BOT, BACKUP, RESTORE]) {
  for (const verb of verbs) {
    const run = world.run(verb, { DATABASE_URL });
    await expectStop(run, words);
    expect(run.output).not.toMatch(/hunter2|warning|server is running/i);
  }
  expect(existsSync(join(world.folder, "new.jsonl"))).toBe(false);
}

async function expectWorks(world, DATABASE_URL) {
  expect(await succeed(world.run(BACKUP, { DATABASE_URL }))).toContain("pots: 1.");
  const bot = await world.start({ DATABASE_URL });
  expect(potOf(await world.say(one, "dice start"))).toBe(700);
  expect(bot.output).not.toMatch(/hunter2|warning/i);
}

onPostgres("the hosted PostgreSQL tests", () => {
  test("a server that takes only TLS, with its own CA, is reached by following each remedy", async () => {
    const world = await hostedWorld(ownPostgres);
    const { url, server } = world.db;
    await server.sql("DROP TABLE keyv");
    const ca = await server.requireTls();
    await expectStops(world, url, /without TLS, so add \?sslmode=verify-full/);
    await expectStops(world, `${url}?sslmode=require`, /CA that.*add &sslrootcert=/);
    const withCa = (file) => `${url}?sslmode=require&sslrootcert=${file}`;
    for (const file of ["missing.pem", world.folder])
      await expect(open(withCa(file))).rejects.toThrow(/sslrootcert.*cannot be read/);
    await expect(open(withCa(join(world.folder, "good.jsonl")))).rejects.toThrow(/is not the CA/);
    await succeed(world.run(RESTORE, { DATABASE_URL: withCa(ca) }));
    await expectWorks(world, withCa(ca));
  });

  test("a certificate for another name is refused, and its own name works", async () => {
    const { url, server } = await ownPostgres();
    await expect(open(`${url}?sslmode=require`)).rejects.toThrow(/TLS turned off/);
    const address = `${url}?sslmode=require&sslrootcert=${await server.requireTls("DNS:localhost")}`;
    await expect(open(address)).rejects.toThrow(/for another name/);
    await (await open(address.replace("127.0.0.1", "localhost"))).close();
  });

  test("a role without rights to the schema is given the GRANT that works", async () => {
    const world = await hostedWorld();
    const grant = `GRANT USAGE, CREATE ON SCHEMA public TO ${guestOf(world)};`;
    await world.db.sql("DROP TABLE keyv; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    await expectStops(world, asGuest(world), grant, [BOT, RESTORE]);
    await world.db.sql(grant);
    await succeed(world.run(RESTORE, { DATABASE_URL: asGuest(world) }));
    expect(await isSecured(world)).toBe(true);
    await expectWorks(world, asGuest(world));
  });

  test("a role that would see no rows is stopped, and never finds an empty database", async () => {
    const world = await hostedWorld();
    const [guest, keeper] = [guestOf(world), `keeper_${world.db.name}`];
    await world.db.sql(`CREATE ROLE ${keeper}; ALTER TABLE keyv OWNER TO ${keeper}`);
    await expectStops(world, asGuest(world), new RegExp(`Row-level security hides.*\n.*GRANT ${keeper} TO ${guest};`));
    await world.db.sql(`GRANT ${keeper} TO ${guest}`);
    await expectWorks(world, asGuest(world));
    await world.bot.stop();
    const database = await open(asGuest(world));
    await world.db.sql(`REVOKE ${keeper} FROM ${guest}`);
    await expect(database.slice("", "~", 1)).rejects.toThrow(/row-level security/);
    await database.close();
  });

  test("an earlier table is secured once, by its owner, and never by waiting for a backup", async () => {
    const world = await hostedWorld();
    const { sql, url } = world.db;
    async function newsOfStart(address) {
      const news = [];
      await (await open(address, { report: (text) => news.push(text) })).close();
      return news.join();
    }
    await sql("ALTER TABLE keyv DISABLE ROW LEVEL SECURITY");
    expect(await newsOfStart(asGuest(world))).toMatch(/only its owner, pips/);
    await sql("BEGIN; SELECT * FROM keyv");
    expect(await newsOfStart(url)).toMatch(/at the next start/);
    await sql("COMMIT");
    expect([await newsOfStart(url), await isSecured(world)]).toEqual(["", true]);
    await sql("BEGIN; SELECT * FROM keyv");
    expect(await newsOfStart(url)).toBe("");
  });
});
