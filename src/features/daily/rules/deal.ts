// A server's deal of the day, and its leaderboard.

import type { Person } from "../../../platform/basics/person.ts";
import { sum } from "../../../platform/basics/sum.ts";
import { DAY_MS } from "../../../platform/basics/time.ts";
import { dayNumberAt, endOfDay } from "../../servers/rules/index.ts";
import type { Found } from "./find.ts";
import { type DealDay, shortDaysOn, type Zones } from "./short-days.ts";

export const BOARD_SIZE = 10;
/** Longer than any change of time zone can make a day. */
const LONGEST_DEAL_MS = 3 * DAY_MS;

/** A player who has been forgotten has an empty id and name. */
export interface Finisher extends Person {
  score: number;
  /** One square for each choice, once the hand has been reviewed. */
  squares?: string;
}

export interface Deal extends Found, DealDay {
  /** When the deal ends. This is fixed at dealing, so that no change of time zone ends the deal early or reopens it. */
  until: number;
  /** The top finishers, best first. Of equal scores, the earlier finisher comes first. */
  best: Finisher[];
  /** How many finished on each score. That gives everyone's place without a list of everyone. */
  tally: { score: number; count: number }[];
  /** The first few winners of yesterday's deal, and how many winners it had. */
  yesterday: { winners: Finisher[]; count: number };
}

/** A deal that a wrong clock dated far ahead does not count as running. */
export function isRunning({ until }: Pick<Deal, "until">, now: number): boolean {
  return now < until && until <= now + LONGEST_DEAL_MS;
}

/** The day of the running deal, or else of the next one. No date gets two deals, even if the time zone changes. */
export function dealDay(latest: Deal | undefined, zones: Zones, now: number): DealDay {
  if (latest && isRunning(latest, now)) return latest;
  const ended = latest && latest.until <= now ? latest : undefined;
  const day = Math.max(dayNumberAt(now, zones.current), ended ? ended.day + 1 : 0);
  return { day, shortDays: shortDaysOn(day, ended, zones) };
}

export function nextDeal(latest: Deal | undefined, found: Found, zones: Zones, now: number): Deal {
  const { day, shortDays } = dealDay(latest, zones, now);
  const { best, tally } = latest?.day === day - 1 ? latest : { best: [], tally: [] };
  const top = best[0]?.score;
  const yesterday = {
    winners: best.filter(({ score }) => score === top),
    count: tally.find(({ score }) => score === top)?.count ?? 0,
  };
  return { ...found, day, shortDays, until: endOfDay(day, zones.current), best: [], tally: [], yesterday };
}

export function withFinisher(deal: Deal, finisher: Finisher): Deal {
  const { score } = finisher;
  const count = (deal.tally.find((one) => one.score === score)?.count ?? 0) + 1;
  return {
    ...deal,
    best: [...deal.best, finisher].sort((one, other) => other.score - one.score).slice(0, BOARD_SIZE),
    tally: [...deal.tally.filter((one) => one.score !== score), { score, count }],
  };
}

/** Equal scores share a place. */
export function placeOf({ tally }: Pick<Deal, "tally">, score: number): { place: number; players: number } {
  return {
    place: 1 + sum(tally.map((one) => (one.score > score ? one.count : 0))),
    players: sum(tally.map(({ count }) => count)),
  };
}

export function withoutFinisher(deal: Deal, userId: string): Deal {
  const unnamed = (one: Finisher): Finisher => (one.id === userId ? { ...one, id: "", name: "" } : one);
  const yesterday = { ...deal.yesterday, winners: deal.yesterday.winners.map(unnamed) };
  return { ...deal, best: deal.best.map(unnamed), yesterday };
}
