// What a player may have in one day: rolls, and with daily refills one new pot.

import { isFromWrongClock } from "../../../platform/basics/time.ts";
import type { Server } from "../../servers/rules/index.ts";
import { rollLimit, today } from "./pots/schedule.ts";
import { DiceRefusal } from "./refusal.ts";

/**
 * What a player has used of the daily limits. It is kept for the day even if they are forgotten, so that the limits
 * still apply.
 */
export interface Usage {
  potGivenAt: number;
  /** The time of the player's latest limited roll, and how many rolls they had made that day. */
  rolled: { at: number; count: number } | null;
}

export interface RollsLeft {
  left: number;
  /** When the player gets more rolls. */
  until: number;
}

export function isToday(time: number, server: Server, now: number): boolean {
  return time >= today(server, now).from && !isFromWrongClock(time, now);
}

function rolledToday({ rolled }: Usage, server: Server, now: number): number {
  return rolled && isToday(rolled.at, server, now) ? rolled.count : 0;
}

/** Undefined where rolls are not limited. */
export function rollsLeft(usage: Usage, server: Server, now: number): RollsLeft | undefined {
  const limit = rollLimit(server.settings);
  if (limit === 0) return undefined;
  return { left: Math.max(0, limit - rolledToday(usage, server, now)), until: today(server, now).until };
}

export function spendRoll<Used extends Usage>(usage: Used, server: Server, now: number): Used {
  const rolls = rollsLeft(usage, server, now);
  if (!rolls) return usage;
  if (rolls.left === 0) throw new DiceRefusal({ kind: "no-rolls-left", until: rolls.until });
  const count = rolledToday(usage, server, now);
  // A clock that has stepped back must not move the count to an earlier day.
  return { ...usage, rolled: { at: Math.max(now, (count && usage.rolled?.at) || 0), count: count + 1 } };
}

/** When the player could next be given a pot, if that is still to come. */
export function refillWait({ potGivenAt }: Usage, server: Server, now: number): number | undefined {
  if (server.settings.refill !== "daily") return undefined;
  return isToday(potGivenAt, server, now) ? today(server, now).until : undefined;
}

/** The part of `usage` that still limits the player today, or undefined if none does. */
export function stillCounts(usage: Usage, server: Server, now: number): Usage | undefined {
  const potGivenAt = refillWait(usage, server, now) ? usage.potGivenAt : 0;
  const rolled = rolledToday(usage, server, now) > 0 ? usage.rolled : null;
  return potGivenAt || rolled ? { potGivenAt, rolled } : undefined;
}
