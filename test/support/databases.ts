import { join } from "node:path";
import pg from "pg";
import { describe, onTestFinished } from "vitest";
import { readDatabase } from "../../src/app/settings.ts";
import { SqliteThread } from "../../src/platform/store/sqlite/thread.ts";
import { lacksPostgres, Postgres } from "./postgres.ts";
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

export async function scratchPostgres() {
  const server = await Postgres.create();
  onTestFinished(() => server.remove());
  const client = new pg.Client(server.url).on("error", () => {});
  await client.connect();
  const sql = async (text) => (await client.query(text)).rows;
  return {
    server,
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

export function onBothDatabases(name, suite) {
  describe("on SQLite", () => suite(scratchSqlite));
  if (IS_SLOW) describe.skipIf(lacksPostgres(`${name} on PostgreSQL`))("on PostgreSQL", () => suite(scratchPostgres));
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
