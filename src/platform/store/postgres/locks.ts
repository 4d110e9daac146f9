// The advisory locks by which processes share a database. Earlier releases take the same ones, so never renumber them.
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, HostError } from "../../runtime/host-error.ts";
import type { Shards } from "../shards.ts";
import type { Session } from "./session.ts";

// The first half of each key is "PIP" and a number.
export const MAKING_TABLE = 0x50495000;
/** Every running bot shares this lock. A restore or an upgrade takes it exclusively. */
const IN_USE = 0x50495001;
const SHARD_COUNT = 0x50495002;
const SHARD = 0x50495003;
/** Held by one starting process at a time, until the database is in that process's format. */
const OPENING = 0x50495004;

const QUERY_CANCELED = "57014";
const RETRY_MS = 100;
const QUIET_TRIES = 10;

const OTHER_COUNTS = `SELECT objid FROM pg_locks
  WHERE locktype = 'advisory' AND classid = $1 AND objid <> $2 AND objsubid = 2
  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

async function tryLock(session: Session, key: number): Promise<boolean> {
  const [lock] = await session.query<{ taken: boolean }>("SELECT pg_try_advisory_lock($1, 0) AS taken", [key]);
  return lock?.taken === true;
}

/** Waits for up to the statement timeout, so that a killed holder's last statement has time to end. */
async function awaitLock(session: Session, how: "alone" | "shared", key: number, id = 0): Promise<boolean> {
  try {
    await session.query(`SELECT pg_advisory_lock${how === "shared" ? "_shared" : ""}($1, $2)`, [key, id]);
    return true;
  } catch (error) {
    if (codeOf(error) === QUERY_CANCELED) return false;
    throw error;
  }
}

/** Polls for the lock, so that no timeout ends the wait however long another process's upgrade takes. */
export async function awaitTurnToOpen(session: Session, report?: (news: string) => void): Promise<void> {
  for (let tries = 1; !(await tryLock(session, OPENING)); tries++) {
    if (tries === QUIET_TRIES) report?.("Waiting for another process to finish opening or upgrading the database");
    await sleep(RETRY_MS);
  }
}

export async function lockForPlay(session: Session): Promise<void> {
  if (await awaitLock(session, "shared", IN_USE)) return;
  throw new HostError("A restore or an upgrade of the database is under way.", "Start Pips when it has finished.");
}

export async function lockForRestore(session: Session): Promise<void> {
  if (await tryLock(session, IN_USE)) return;
  throw new HostError("The database is in use by a running Pips.", "Stop every copy first.");
}

/**
 * Processes of this release wait for their turn to open, so any other holder of the lock must be an earlier release.
 */
export async function lockForUpgrade(session: Session): Promise<void> {
  if (await awaitLock(session, "alone", IN_USE)) return;
  throw new HostError(
    "The database needs an upgrade, and a Pips of an earlier release is still using it. Nothing was changed.",
    "Stop every earlier copy, then start this one. If they went through a pooler, restart the pooler too.",
  );
}

/** Ends the turn to open, and an upgrade's lock if there is one. The lock for play stays. */
export async function endTurnToOpen(session: Session, hasUpgraded: boolean): Promise<void> {
  if (hasUpgraded) await session.query("SELECT pg_advisory_unlock($1, 0)", [IN_USE]);
  await session.query("SELECT pg_advisory_unlock($1, 0)", [OPENING]);
}

export async function lockShards(session: Session, { count, ids }: Shards): Promise<void> {
  // Publish our shard count before looking for others, so that two processes that start together cannot miss each
  // other.
  await session.query("SELECT pg_advisory_lock_shared($1, $2)", [SHARD_COUNT, count]);
  const [peer] = await session.query<{ objid: number }>(OTHER_COUNTS, [SHARD_COUNT, count]);
  if (peer) {
    throw new HostError(
      `This process has a shard count of ${count}, and a running one has ${peer.objid}.`,
      "Give every process the same SHARD_COUNT. To change it, stop them all first.",
    );
  }
  for (const id of ids) {
    if (await awaitLock(session, "alone", SHARD, id)) continue;
    throw new HostError(
      `Shard ${id} is already taken by another running Pips.`,
      "Stop that one, or give each process its own SHARD_IDS.",
    );
  }
}
