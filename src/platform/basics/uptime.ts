import { sum } from "./sum.ts";

/** A stretch of time in which Pips could not answer. */
export interface Break {
  from: number;
  until: number;
}

/** When Pips has been able to answer. Downtime never counts against a player's deadline. */
export interface Uptime {
  /** When the latest break ended. */
  since: number;

  /** Oldest first. */
  breaks: Break[];
}

const KEPT_BREAKS = 50;

export function downtimeSince(time: number, { breaks }: Pick<Uptime, "breaks">): number {
  return sum(breaks.map(({ from, until }) => Math.max(0, until - Math.max(from, time))));
}

/** Adds a break. If there are too many, the oldest two are merged, which can only give players more time. */
export function withBreak(breaks: Break[], latest: Break): Break[] {
  const all = [...breaks.filter(({ until }) => until <= latest.from), latest];
  const [first, second, ...rest] = all;
  return first && second && all.length > KEPT_BREAKS ? [{ from: first.from, until: second.until }, ...rest] : all;
}
