import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, HostError, messageOf } from "../../runtime/host-error.ts";
import { checkFormat } from "../format.ts";
import type { OpenOptions } from "../open.ts";
import type { Shards } from "../shards.ts";
import { Session } from "./session.ts";

// The first halves of our advisory locks' keys: "PIP" and a number.
const IN_USE = 0x50495001;
const SHARD_COUNT = 0x50495002;
const SHARD = 0x50495003;

const HEARTBEAT_MS = 1000;
/** The server ends a session that has missed this much of its heartbeat, which frees a frozen process's shards. */
const SILENCE_MS = 15_000;
const REFUSING = "Commands are refused until the database and the shards are back";
const QUERY_CANCELED = "57014";

const OTHER_COUNTS = `SELECT objid FROM pg_locks
  WHERE locktype = 'advisory' AND classid = $1 AND objid <> $2 AND objsubid = 2
  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

/**
 * The session that holds this process's locks. Every write goes through it, and that is the fence: PostgreSQL frees a
 * session's locks only after its last statement has ended, so no write can land once another process has the shard.
 */
export class Claim {
  #tenure = 1;
  #shards: Shards | undefined;
  #isClosed = false;

  static async open(url: string, options: OpenOptions): Promise<Claim> {
    const claim = new Claim(url, options, await enter(url, options));
    void claim.#keepAlive();
    return claim;
  }

  private constructor(
    private readonly url: string,
    private readonly options: OpenOptions,
    private session: Session,
  ) {}

  tenure(): number | null {
    return this.session.isOpen ? this.#tenure : null;
  }

  query<Row>(sql: string, values?: unknown[]): Promise<Row[]> {
    return this.session.query(sql, values);
  }

  async take(shards: Shards): Promise<void> {
    await lockShards(this.session, shards);
    this.#shards = shards;
  }

  close(): void {
    this.#isClosed = true;
    this.session.close();
  }

  async #keepAlive(): Promise<void> {
    let lastNews = "";
    const tell = (news: string): void => {
      if (news !== lastNews && !this.#isClosed) this.options.report?.(news);
      lastNews = news;
    };
    for (await sleep(HEARTBEAT_MS); !this.#isClosed; await sleep(HEARTBEAT_MS)) {
      try {
        if (this.session.isOpen) await this.session.query("SELECT 1");
        else if (this.#shards) {
          if (!lastNews.startsWith(REFUSING)) tell(`${REFUSING}: the connection dropped`);
          await this.#retake(this.#shards);
          tell("The database is back, and this process has its shards again");
        }
      } catch (error) {
        tell(`${REFUSING}: ${messageOf(error).split("\n")[0]}`);
      }
    }
  }

  async #retake(shards: Shards): Promise<void> {
    const session = await enter(this.url, this.options, shards);
    this.session = session;
    this.#tenure += 1;
    if (this.#isClosed) session.close();
  }
}

async function enter(url: string, { alone }: OpenOptions, shards?: Shards): Promise<Session> {
  const session = await Session.open(url);
  try {
    await session.query(`SET synchronous_commit = on; SET idle_session_timeout = ${SILENCE_MS}`);
    const take = alone ? "pg_try_advisory_lock" : "pg_try_advisory_lock_shared";
    const [lock] = await session.query<{ taken: boolean }>(`SELECT ${take}($1, 0) AS taken`, [IN_USE]);
    if (!lock?.taken) {
      throw alone
        ? new HostError("The database is in use by a running Pips.", "Stop every copy first.")
        : new HostError("A restore into the database is under way.", "Start Pips when it has finished.");
    }
    if (!shards) return session;
    await lockShards(session, shards);
    // While this process was away, the database may have been upgraded, emptied or half restored.
    const condition = await checkFormat({ place: "The database", slice: session.slice });
    if (condition !== "ready") throw new Error(`the database is now ${condition}`);
    return session;
  } catch (error) {
    session.close();
    throw error;
  }
}

async function lockShards(session: Session, { count, ids }: Shards): Promise<void> {
  // Announced before looking, so that two processes that start together cannot both miss the other.
  await session.query("SELECT pg_advisory_lock_shared($1, $2)", [SHARD_COUNT, count]);
  const [peer] = await session.query<{ objid: number }>(OTHER_COUNTS, [SHARD_COUNT, count]);
  if (peer) {
    throw new HostError(
      `This process has a shard count of ${count}, and a running one has ${peer.objid}.`,
      "Give every process the same SHARD_COUNT. To change it, stop them all first.",
    );
  }
  for (const id of ids) {
    // This waits for up to the statement timeout, so a killed owner's last statement has time to end.
    await session.query("SELECT pg_advisory_lock($1, $2)", [SHARD, id]).catch((error: unknown) => {
      if (codeOf(error) !== QUERY_CANCELED) throw error;
      throw new HostError(
        `Shard ${id} is already taken by another running Pips.`,
        "Stop that one, or give each process its own SHARD_IDS.",
      );
    });
  }
}
