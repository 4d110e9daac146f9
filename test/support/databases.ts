import { randomBytes } from "node:crypto";
import { join } from "node:path";
import pg from "pg";
import { describe, inject, onTestFinished } from "vitest";
import { readDatabase } from "../../src/app/settings.ts";
import { SqliteThread } from "../../src/platform/store/sqlite/thread.ts";
import { lacksPostgres, Postgres, sqlAt } from "./postgres.ts";
import { scratchFolder } from "./process.ts";
import { IS_SLOW } from "./slow.ts";
import { createRealWorld, createWorld } from "./world.ts";

/** Each gives a database's address, a second connection to it, and ways to make it misbehave. */
export async function scratchSqlite() {
  const file = join(scratchFolder(), "pips.sqlite");
  const thread = new SqliteThread();
  onTestFinished(() => thread.close());
  const sql = (text) => thread.query(file, text);
  return {
    url: `sqlite://${file}`,
    address: { kind: "sqlite", path: file },
    sql,
    holdWrites: () => sql("BEGIN IMMEDIATE"),
    releaseWrites: () => sql("COMMIT"),
    refuseWrites: (pattern = "%") =>
      sql(
        `CREATE TRIGGER broken BEFORE INSERT ON keyv WHEN NEW.key LIKE '${pattern}' BEGIN SELECT RAISE(ABORT, 'no'); END`,
      ),
    allowWrites: () => sql("DROP TRIGGER broken"),
    refuseDeletions: () => sql("CREATE TRIGGER kept BEFORE DELETE ON keyv BEGIN SELECT RAISE(ABORT, 'no'); END"),
    allowDeletions: () => sql("DROP TRIGGER kept"),
  };
}

/** A database on the server that the whole run shares. Roles and `pg_locks` are shared too, so go by its `name`. */
export async function scratchPostgres() {
  const [cluster, name] = [inject("clusterUrl"), `test_${randomBytes(6).toString("hex")}`];
  await sqlAt(cluster, `CREATE DATABASE ${name}`);
  onTestFinished(() => sqlAt(cluster, `DROP DATABASE ${name} WITH (FORCE)`));
  const url = cluster.replace(/postgres$/, name);
  return databaseOn({ url, port: new URL(url).port, sql: (text) => sqlAt(url, text) }, name);
}

/** A database on a server of its own, for a test that stops the server or gives it TLS. */
export async function ownPostgres() {
  const server = await Postgres.create();
  onTestFinished(() => server.remove());
  return databaseOn(server, "postgres");
}

async function databaseOn(server, name) {
  const client = new pg.Client(server.url).on("error", () => {});
  await client.connect();
  const sql = async (text) => (await client.query(text)).rows;
  return {
    server,
    name,
    /** The rows of `pg_locks` that this database's connections hold or wait for. */
    locks: (where) =>
      server.sql(`SELECT pid FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE datname = '${name}' AND ${where}`),
    url: server.url,
    address: readDatabase({ DATABASE_URL: server.url }),
    sql,
    holdWrites: () => sql("BEGIN; LOCK keyv IN EXCLUSIVE MODE"),
    releaseWrites: () => sql("COMMIT"),
    refuseWrites: (pattern = "%") =>
      sql(`ALTER TABLE keyv ADD CONSTRAINT broken CHECK (key NOT LIKE '${pattern}') NOT VALID`),
    allowWrites: () => sql("ALTER TABLE keyv DROP CONSTRAINT broken"),
    refuseDeletions: () =>
      sql(`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no'; END $$;
        CREATE TRIGGER kept BEFORE DELETE ON keyv FOR EACH ROW EXECUTE FUNCTION refuse()`),
    allowDeletions: () => sql("DROP FUNCTION refuse CASCADE"),
  };
}

/** Only the slow run has these tests. */
export function onPostgres(name, suite) {
  if (IS_SLOW) describe.skipIf(lacksPostgres(`${name} on PostgreSQL`))("on PostgreSQL", () => suite(scratchPostgres));
}

export function onBothDatabases(name, suite) {
  describe("on SQLite", () => suite(scratchSqlite));
  onPostgres(name, suite);
}

/** A world on a database from `scratch`, with these records stored and its bot not yet started. */
export async function worldOn(scratch, ...records) {
  const db = await scratch();
  const world = await createWorld({ DATABASE_URL: db.url });
  await world.seed(...records);
  return Object.assign(world, { db });
}

/** The same, for the built bot in a process of its own. */
export async function realWorldOn(scratch, ...records) {
  const db = await scratch();
  const world = await createRealWorld({ DATABASE_URL: db.url });
  await world.seed(...records);
  return Object.assign(world, { db });
}

export async function startWorldOn(scratch, ...records) {
  const world = await worldOn(scratch, ...records);
  await world.start();
  return world;
}

export async function startRealWorldOn(scratch, ...records) {
  const world = await realWorldOn(scratch, ...records);
  await world.start();
  return world;
}
