import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../runtime/host-error.ts";
import type { OpenOptions } from "../database.ts";
import { checkFormat } from "../format.ts";
import type { Shards } from "../shards.ts";
import { awaitTurnToOpen, endTurnToOpen, lockForPlay, lockForRestore, lockForUpgrade, lockShards } from "./locks.ts";
import { refuseSharedConnection } from "./pooler.ts";
import { EVERY_ROW, Session, STATEMENT_TIMEOUT_MS } from "./session.ts";

const HEARTBEAT_MS = 1000;
/** The server ends a session that has missed this much of its heartbeat, which frees a frozen process's shards. */
const SILENCE_MS = 15_000;
const REFUSING = "Commands are refused until the database and the shards are back";

// Set once connected, since a pooler would refuse them as connection options.
const SETTINGS = `SET statement_timeout = ${STATEMENT_TIMEOUT_MS}; SET synchronous_commit = on; SET ${EVERY_ROW};
  SET idle_session_timeout = ${SILENCE_MS}; SET idle_in_transaction_session_timeout = ${SILENCE_MS}`;

/**
 * The session that holds this process's locks. Every write goes through it: PostgreSQL frees a session's locks only
 * after its last statement has ended, so no write of ours can be stored once another process has the shard.
 */
export class Claim {
  #lockGeneration = 1;
  #shards: Shards | undefined;
  #isUpgrading = false;
  #isClosed = false;

  static async open(url: string, options: OpenOptions): Promise<Claim> {
    const session = await enter(url, async (opened) => {
      if (options.alone) return lockForRestore(opened);
      await awaitTurnToOpen(opened, options.report);
      await lockForPlay(opened);
    });
    const claim = new Claim(url, options, session);
    void claim.#keepAlive();
    return claim;
  }

  private constructor(
    private readonly url: string,
    private readonly options: OpenOptions,
    private session: Session,
  ) {}

  lockGeneration(): number | null {
    return this.session.isOpen ? this.#lockGeneration : null;
  }

  query<Row>(sql: string, values?: unknown[]): Promise<Row[]> {
    return this.session.query(sql, values);
  }

  longTransaction(work: () => Promise<void>): Promise<void> {
    return this.session.longTransaction(work);
  }

  async keepOthersOut(): Promise<void> {
    await lockForUpgrade(this.session);
    this.#isUpgrading = true;
  }

  async letOthersIn(): Promise<void> {
    await endTurnToOpen(this.session, this.#isUpgrading);
    this.#isUpgrading = false;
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
    const session = await enter(this.url, async (opened) => {
      await lockForPlay(opened);
      await lockShards(opened, shards);
      // While this process was away, the database may have been upgraded, emptied or half restored.
      const { condition } = await checkFormat({ place: "The database", slice: opened.slice });
      if (condition !== "ready") throw new Error(`the database is now ${condition}`);
    });
    this.session = session;
    this.#lockGeneration += 1;
    if (this.#isClosed) session.close();
  }
}

/** A new session, once `takeLocks` has succeeded on it. */
async function enter(url: string, takeLocks: (session: Session) => Promise<void>): Promise<Session> {
  const session = await Session.open(url);
  try {
    await refuseSharedConnection(session, url);
    await session.query(SETTINGS);
    await takeLocks(session);
    return session;
  } catch (error) {
    session.close();
    throw error;
  }
}
