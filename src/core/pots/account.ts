// A change (a set, a reset or a season's end) keeps the account as it was. An undo goes back to that, and adds the bets.
import { withinLimits } from "./money.ts";

/** A pot, and all else that an undo gives back. */
export interface Account {
  pot: number;
  refills: number;
  /** When the player was last given a pot, in milliseconds since 1970; 0 for never. */
  potGivenAt: number;
  bestPot: number;
  sinceChange: SinceChange;
}

/** What bets have done since the latest change that stands. */
interface SinceChange {
  net: number;
  /** The highest that `net` has been; null until the first bet. */
  peak: number | null;
  /** Whether that change was a moderator's, to this pot alone. */
  wasSet: boolean;
}

export function newAccount(pot: number): Account {
  return { pot, refills: 0, potGivenAt: 0, bestPot: 0, sinceChange: { net: 0, peak: null, wasSet: false } };
}

/** The account alone, out of a record that holds more. */
export function accountOf({ pot, refills, potGivenAt, bestPot, sinceChange }: Account): Account {
  return { pot, refills, potGivenAt, bestPot, sinceChange };
}

export function afterBet({ pot, refills, potGivenAt, bestPot, sinceChange }: Account, net: number): Account {
  return {
    pot: pot + net,
    refills,
    potGivenAt,
    bestPot: Math.max(bestPot, pot, pot + net),
    sinceChange: followedBy(sinceChange, { net, peak: Math.max(0, net) }),
  };
}

export function afterChange(account: Account, pot: number, wasSet: boolean): Account {
  return { ...accountOf(account), pot, sinceChange: { net: 0, peak: null, wasSet } };
}

/** What an undo would leave in the pot if a pot had no limits. */
export function owed(now: Account, before: Account): number {
  return before.pot + now.sinceChange.net;
}

/** Takes back the latest change, before which the account was `before`. */
export function afterUndo(now: Account, before: Account): Account {
  // Refills since are taken back with their money, unless bets lost more than the earlier pot and so needed them.
  const { refills, potGivenAt } = owed(now, before) < 0 ? now : before;
  const { peak } = now.sinceChange;
  return {
    pot: withinLimits(owed(now, before)),
    refills,
    potGivenAt: potGivenAt || now.potGivenAt,
    bestPot: peak === null ? before.bestPot : Math.max(before.bestPot, withinLimits(before.pot + peak)),
    sinceChange: followedBy(before.sinceChange, now.sinceChange),
  };
}

function followedBy({ net, peak, wasSet }: SinceChange, later: Pick<SinceChange, "net" | "peak">): SinceChange {
  return { net: net + later.net, peak: later.peak === null ? peak : Math.max(peak ?? 0, net + later.peak), wasSet };
}
