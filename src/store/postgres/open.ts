import KeyvPostgres from "@keyv/postgres";
import type { KeyvStorageAdapter } from "keyv";
import pg from "pg";
import { asHostError, type HostError } from "../../runtime/host-error.ts";
import { type Database, keyvOn, type OpenOptions, type Row, type Snapshot, type WritableRows } from "../database.ts";
import { ClaimLost } from "../errors.ts";
import { Claim } from "./claim.ts";
import { MAKING_TABLE } from "./locks.ts";
import { connectionSettings, Session, SLICE, wasRolledBack } from "./session.ts";

type Query = (sql: string, values?: unknown[]) => Promise<unknown[]>;

// The adapter's table, with two changes. Keys sort by their bytes, or a language's order would break ranges of keys.
// A value cannot be null, which the adapter would read as a missing record.
const CREATE_TABLE = `DO $$ BEGIN
  PERFORM pg_advisory_xact_lock(${MAKING_TABLE}, 0);
  IF to_regclass('public.keyv') IS NULL THEN
    CREATE TABLE IF NOT EXISTS public.keyv (
      key VARCHAR(255) COLLATE "C" NOT NULL, value TEXT NOT NULL, namespace VARCHAR(255), expires BIGINT);
    CREATE UNIQUE INDEX IF NOT EXISTS keyv_key_namespace_idx ON public.keyv (key, COALESCE(namespace, ''));
  END IF;
END $$`;

// One statement, so it lands whole with no transaction around it.
const WRITE_AND_DELETE = `WITH deleted AS (DELETE FROM public.keyv WHERE key = ANY ($3::text[]) AND COALESCE(namespace, '') = '')
  INSERT INTO public.keyv (key, value) SELECT * FROM UNNEST($1::text[], $2::text[])
  ON CONFLICT (key, COALESCE(namespace, '')) DO UPDATE SET value = excluded.value`;

/**
 * @keyv/postgres on our own connections. Left to itself it writes through a pool, which no lock can fence, and runs
 * ALTER TABLE at each start, which would queue every peer's bets behind a running backup.
 * `init` is private to it, so package.json pins its version.
 */
function adapterOn(query: Query): KeyvStorageAdapter {
  const Adapter: new () => KeyvStorageAdapter = KeyvPostgres;
  return new (class extends Adapter {
    async init(): Promise<Query> {
      return query;
    }
  })();
}

function placeOf(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

function explain(error: unknown, url: string): HostError {
  return asHostError(
    error,
    `Cannot use PostgreSQL at ${placeOf(url)}`,
    "Check DATABASE_URL, that the server is running and is version 14 or later, and that the database exists.",
  );
}

export async function openPostgres(url: string, options: OpenOptions): Promise<Database> {
  const fail = (error: unknown): never => {
    throw explain(error, url);
  };
  const claim = await Claim.open(url, options).catch(fail);
  await claim.query(CREATE_TABLE).catch((error: unknown) => {
    claim.close();
    fail(error);
  });

  const readers = new pg.Pool({ ...connectionSettings(url), max: 4 });
  // The pool replaces an idle connection that drops. With no listener, the drop would end the process.
  readers.on("error", () => {});
  const read: Query = async (sql, values) => (await readers.query(sql, values)).rows;
  const fenced: WritableRows = {
    place: placeOf(url),
    slice: (...range) => claim.query<Row>(SLICE, range),
    async writeAndDelete(written, deleted) {
      await claim.query(WRITE_AND_DELETE, [written.map(({ key }) => key), written.map(({ value }) => value), deleted]);
    },
  };
  return {
    ...fenced,
    keyv: keyvOn(adapterOn((sql, values) => (sql.startsWith("SELECT") ? read(sql, values) : claim.query(sql, values)))),
    slice: (...range) => read(SLICE, range) as Promise<Row[]>,
    // A lost connection is tried again for ever.
    failure: new Promise(() => {}),
    keepOthersOut: () => claim.keepOthersOut(),
    letOthersIn: () => claim.letOthersIn(),
    transaction: (work) => claim.longTransaction(() => work(fenced)),
    claim: (shards) => claim.take(shards).catch(fail),
    tenure: () => claim.tenure(),
    changedNothing: (error) => error instanceof ClaimLost || wasRolledBack(error),
    async close() {
      claim.close();
      await readers.end();
    },
  };
}

export async function postgresSnapshot(url: string): Promise<Snapshot> {
  const session = await Session.open(url).catch((error: unknown) => {
    throw explain(error, url);
  });
  await session.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").catch((error: unknown) => {
    session.close();
    throw explain(error, url);
  });
  return {
    place: placeOf(url),
    slice: session.slice,
    close: async () => session.close(),
  };
}
