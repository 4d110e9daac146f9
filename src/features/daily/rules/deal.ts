// A server's deal of the day, and its leaderboard.

import { DAY_MS } from "../../../platform/basics/time.ts";
import { dayNumberAt, endOfDay } from "../../servers/rules/index.ts";
import type { Found } from "./find.ts";
import { type DealDay, shortDaysOn, type Zones } from "./short-days.ts";
import { type Finisher, type Marks, type Standings, withMarks } from "./standings.ts";

/** Longer than any change of time zone can make a day. */
const LONGEST_DEAL_MS = 3 * DAY_MS;

export interface Deal extends Found, DealDay, Standings {
  /** When the deal ends. This is fixed at dealing, so that no change of time zone ends the deal early or reopens it. */
  until: number;
  /** A deal that was dealt before hands were reviewed has only yesterday's first few winners, and their number. */
  yesterday: Standings | { winners: Finisher[]; count: number };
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
  const { ranksByPlay, best, tally }: Standings = latest?.day === day - 1 ? latest : { best: [], tally: [] };
  const [until, yesterday] = [endOfDay(day, zones.current), { ranksByPlay, best, tally }];
  return { ...found, day, shortDays, until, ranksByPlay: true, best: [], tally: [], yesterday };
}

export function yesterdayOf({ yesterday }: Pick<Deal, "yesterday">): Standings {
  if ("best" in yesterday) return yesterday;
  const { winners, count } = yesterday;
  return { best: winners, tally: winners.slice(0, 1).map(({ score }) => ({ score, count })) };
}

/** A review that ends after midnight still counts, on yesterday's board. */
export function withReview(deal: Deal, day: number, secret: string, finisher: Finisher & Marks): Deal {
  if (deal.day === day) return deal.secret === secret ? withMarks(deal, finisher) : deal;
  const yesterday = yesterdayOf(deal);
  const isAwaited = yesterday.tally.some((one) => one.score === finisher.score && one.mistakes === undefined);
  return deal.day === day + 1 && isAwaited ? { ...deal, yesterday: withMarks(yesterday, finisher) } : deal;
}

/** Changes each finisher of both days. */
export function withEachFinisher<Days extends Pick<Deal, "best" | "yesterday">>(
  deal: Days,
  change: (one: Finisher) => Finisher,
): Days {
  const yesterday = yesterdayOf(deal);
  return { ...deal, best: deal.best.map(change), yesterday: { ...yesterday, best: yesterday.best.map(change) } };
}

/** It gives the same deal if they are not on it. */
export function withoutFinisher(deal: Deal, userId: string): Deal {
  if (![...deal.best, ...yesterdayOf(deal).best].some(({ id }) => id === userId)) return deal;
  return withEachFinisher(deal, (one) => (one.id === userId ? { ...one, id: "", name: "" } : one));
}
