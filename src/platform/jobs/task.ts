import { HOUR_MS, MINUTE_MS } from "../basics/time.ts";
import type { Job } from "./job.ts";

const FIRST_RETRY_MS = 1000;

/** One job for one record. */
export interface Task {
  name: string;
  /** The record's. */
  key: string;
  guildId: string;
  /** A stored job, or work that is lost with the process. */
  work: Job | (() => Promise<void>);
  /** When it is next to run. */
  at: number;
  isPaced: boolean;
  isRunning?: boolean;
  /** It was asked for again while it ran. */
  isWantedAgain?: boolean;
  failingSince?: number;
}

/** Each wait is twice the last, up to a minute. After ten minutes it grows again, as Discord counts refused calls. */
export function retryAt(failingSince: number, now: number): number {
  const failingMs = now - failingSince;
  return now + Math.min(Math.max(FIRST_RETRY_MS, Math.min(failingMs, MINUTE_MS), failingMs / 10), HOUR_MS);
}
