// The slow run's global setup: one PostgreSQL server, on which each test makes a database of its own.
import { hasPostgres, Postgres } from "./postgres.ts";

export default async function startCluster({ provide }) {
  if (!hasPostgres) return undefined;
  const server = await Postgres.create(["-c", "fsync=off"]);
  provide("clusterUrl", server.url);
  return () => server.remove();
}
