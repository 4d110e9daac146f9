import KeyvPostgres from "@keyv/postgres";
import type { KeyvStorageAdapter } from "keyv";
import pg from "pg";
import { type Database, keyvOn, type OpenOptions, type Row, type Snapshot, type WritableRows } from "../database.ts";
import { ShardLockLost } from "../errors.ts";
import { Claim } from "./claim.ts";
import { explain, placeOf } from "./explain.ts";
import { connectionSettings, EVERY_ROW, Session, SLICE, wasRolledBack } from "./session.ts";
import { ensureTable, requireEveryRow, secureTable } from "./table.ts";

type Query = (sql: string, values?: unknown[]) => Promise<unknown[]>;

// This is one statement, so it is atomic without a transaction.
const WRITE_AND_DELETE = `WITH deleted AS (DELETE FROM public.keyv WHERE key = ANY ($3::text[]) AND COALESCE(namespace, '') = '')
  INSERT INTO public.keyv (key, value) SELECT * FROM UNNEST($1::text[], $2::text[])
  ON CONFLICT (key, COALESCE(namespace, '')) DO UPDATE SET value = excluded.value`;

/**
 * Runs @keyv/postgres on our own connections. By default it writes through a pool, which our locks would not cover, and
 * runs ALTER TABLE at each start, which would queue every other process's bets behind a running backup. `init` is
 * private to the adapter, so package.json pins its version.
 */
function adapterOn(query: Query): KeyvStorageAdapter {
  const Adapter: new () => KeyvStorageAdapter = KeyvPostgres;
  return new (class extends Adapter {
    async init(): Promise<Query> {
      return query;
    }
  })();
}

export async function openPostgres(url: string, options: OpenOptions): Promise<Database> {
  const fail = (error: unknown): never => {
    throw explain(error, url);
  };
  const claim = await Claim.open(url, options).catch(fail);
  await ensureTable(claim).catch((error: unknown) => {
    claim.close();
    fail(error);
  });

  const readers = new pg.Pool({
    ...connectionSettings(url),
    max: 4,
    onConnect: (client) => client.query(`SET ${EVERY_ROW}`),
  });
  // The pool replaces an idle connection that drops. With no listener, the drop would end the process.
  readers.on("error", () => {});
  const read: Query = async (sql, values) => (await readers.query(sql, values)).rows;
  const lockedRows: WritableRows = {
    place: placeOf(url),
    slice: (...range) => claim.query<Row>(SLICE, range),
    async writeAndDelete(written, deleted) {
      await claim.query(WRITE_AND_DELETE, [written.map(({ key }) => key), written.map(({ value }) => value), deleted]);
    },
  };
  return {
    ...lockedRows,
    keyv: keyvOn(adapterOn((sql, values) => (sql.startsWith("SELECT") ? read(sql, values) : claim.query(sql, values)))),
    slice: (...range) => read(SLICE, range) as Promise<Row[]>,
    // A lost connection is tried again for ever.
    failure: new Promise(() => {}),
    keepOthersOut: () => claim.keepOthersOut(),
    async letOthersIn() {
      // Only now is the table known to be Pips's own.
      await secureTable(claim, options.report);
      await claim.letOthersIn();
    },
    transaction: (work) => claim.longTransaction(() => work(lockedRows)),
    claim: (shards) => claim.take(shards).catch(fail),
    lockGeneration: () => claim.lockGeneration(),
    changedNothing: (error) => error instanceof ShardLockLost || wasRolledBack(error),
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
  try {
    await session.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL ${EVERY_ROW}`);
    await requireEveryRow(session);
  } catch (error) {
    session.close();
    throw explain(error, url);
  }
  return {
    place: placeOf(url),
    slice: session.slice,
    close: async () => session.close(),
  };
}
