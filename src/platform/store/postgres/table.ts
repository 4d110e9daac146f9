import { codeOf, HostError } from "../../runtime/host-error.ts";
import { MAKING_TABLE } from "./locks.ts";
import type { Session } from "./session.ts";

type Connection = Pick<Session, "query">;

// With no policy, only the owner sees a row. That keeps live secrets out of the web API that some providers give tables.
const SECURE = "ALTER TABLE public.keyv ENABLE ROW LEVEL SECURITY";
const LOCK_NOT_AVAILABLE = "55P03";

// The adapter's table, with two changes. Keys sort by their bytes, or a language's order would break ranges of keys.
// A value cannot be null, which the adapter would read as a missing record.
const CREATE_TABLE = `DO $$ BEGIN
  PERFORM pg_advisory_xact_lock(${MAKING_TABLE}, 0);
  IF to_regclass('public.keyv') IS NULL THEN
    CREATE TABLE IF NOT EXISTS public.keyv (
      key VARCHAR(255) COLLATE "C" NOT NULL, value TEXT NOT NULL, namespace VARCHAR(255), expires BIGINT);
    CREATE UNIQUE INDEX IF NOT EXISTS keyv_key_namespace_idx ON public.keyv (key, COALESCE(namespace, ''));
    ${SECURE};
  END IF;
END $$`;

interface Rights {
  role: string;
  database: string;
  mayUseSchema: boolean;
  mayCreate: boolean;
  /** This field and those after it are null while there is no table. */
  owner: string | null;
  isOwner: boolean | null;
  isSecured: boolean | null;
  hidesRows: boolean | null;
}

const RIGHTS = `SELECT quote_ident(current_user) AS role, quote_ident(current_database()) AS database,
    has_schema_privilege(public, 'USAGE') AS "mayUseSchema", has_schema_privilege(public, 'CREATE') AS "mayCreate",
    relowner::regrole::text AS owner, pg_has_role(relowner, 'USAGE') AS "isOwner",
    relrowsecurity AS "isSecured", row_security_active(pg_class.oid) AS "hidesRows"
  FROM (VALUES ('public'::regnamespace::oid)) AS schema (public)
  LEFT JOIN pg_class ON relnamespace = public AND relname = 'keyv'`;

async function rightsOf(connection: Connection): Promise<Rights> {
  return (await connection.query<Rights>(RIGHTS))[0] as Rights;
}

function lacksSchemaRights({ role, database }: Rights): HostError {
  return new HostError(
    `The role ${role} lacks rights to the schema public, where Pips keeps its table. Since PostgreSQL 15, GRANT ALL ON DATABASE is not enough.`,
    `As the database's owner, connect to ${database} and run: GRANT USAGE, CREATE ON SCHEMA public TO ${role};`,
  );
}

/** Row-level security gives another role no rows and no error, which would pass for an empty database. */
export async function requireEveryRow(connection: Connection): Promise<Rights> {
  const rights = await rightsOf(connection);
  const { role, owner, isOwner, mayUseSchema, hidesRows } = rights;
  if (!mayUseSchema) throw lacksSchemaRights(rights);
  if (!hidesRows) return rights;
  throw new HostError(
    `Row-level security hides the rows of Pips's table from the role ${role}. Nothing was changed.`,
    isOwner
      ? "As that role, run: ALTER TABLE public.keyv NO FORCE ROW LEVEL SECURITY;"
      : `Put the table's owner, ${owner}, in DATABASE_URL. Or, as an administrator, run: GRANT ${owner} TO ${role};`,
  );
}

export async function ensureTable(connection: Connection): Promise<void> {
  const rights = await requireEveryRow(connection);
  if (rights.owner) return;
  if (!rights.mayCreate) throw lacksSchemaRights(rights);
  await connection.query(CREATE_TABLE);
}

/**
 * Turns on row-level security for a table that an earlier release made. Play does not depend on it, so an obstacle is
 * only reported.
 */
export async function secureTable(connection: Connection, report?: (news: string) => void): Promise<void> {
  const { isSecured, isOwner, owner, role } = await rightsOf(connection);
  if (isSecured) return;
  if (!isOwner) {
    report?.(
      `Row-level security is off for Pips's table, and only its owner, ${owner}, can turn it on. As an administrator, run: GRANT ${owner} TO ${role};`,
    );
    return;
  }
  try {
    // Give up quickly: while this statement waits behind a backup, every other process's bets wait behind it.
    await connection.query(`DO $$ BEGIN SET LOCAL lock_timeout = 250; ${SECURE}; END $$`);
  } catch (error) {
    if (codeOf(error) !== LOCK_NOT_AVAILABLE) throw error;
    report?.("Pips's table is busy, so its row-level security will be turned on at the next start");
  }
}
