import { HostError } from "../../runtime/host-error.ts";
import { Session } from "./session.ts";

/** On a busy pooler, other clients can hide the signs for a round or two. */
const ROUNDS = 10;

async function backendOf(session: Session): Promise<number | undefined> {
  const [row] = await session.query<{ pid: number }>("SELECT pg_backend_pid() AS pid");
  return row?.pid;
}

/**
 * Throws unless `session` has one server connection to itself: locks belong to that connection, and a pooler that
 * shares it would let two processes hold the same shard. Such a pooler either moves a client between connections or
 * lends its connection to a second client, so this looks for both. It sets nothing and locks nothing.
 */
export async function refuseSharedConnection(session: Session, url: string): Promise<void> {
  const own = await backendOf(session);
  const other = await Session.open(url);
  try {
    for (let round = 0; round < ROUNDS; round++) {
      if ((await backendOf(session)) === own && (await backendOf(other)) !== own) continue;
      throw new HostError(
        "DATABASE_URL leads to a pooler, such as PgBouncer, in transaction or statement mode. Pips cannot lock its shards through that, so two copies could overwrite each other's pots.",
        "Give the database's direct address, or set the pooler to session mode (pool_mode = session).",
      );
    }
  } finally {
    other.close();
  }
}
