// A change (a set, a reset or a season's end) saves the account as it was. An undo restores the old pot, plus what has
// been won or lost since.
import { withinLimits } from "./money.ts";

/** A pot, and everything else that an undo restores. */
export interface Account {
  pot: number;
  refills: number;
  /** When the player was last given a pot, in milliseconds since 1970; 0 for never. */
  potGivenAt: number;
  /** The highest that the pot has been. Only an undo lowers it. */
  bestPot: number;
  /** How the player has taken part in this season. With "none" they have no place in its standings. "listed" is a place
   * that an upgrade kept for someone who has done nothing, and it wins no medal. */
  part: "none" | "listed" | "set" | "bet";
  sinceChange: SinceChange;
}

/** What bets have won or lost since the latest change that has not been undone. */
interface SinceChange {
  net: number;
  /** The highest that `net` has been; null until the first bet. */
  peak: number | null;
  /** Whether that change was a moderator's, to this pot alone. */
  wasSet: boolean;
}

export function newAccount(pot: number): Account {
  return {
    pot,
    refills: 0,
    potGivenAt: 0,
    bestPot: 0,
    part: "none",
    sinceChange: { net: 0, peak: null, wasSet: false },
  };
}

/** The account alone, out of a record that holds more. */
export function accountOf({ pot, refills, potGivenAt, bestPot, part, sinceChange }: Account): Account {
  return { pot, refills, potGivenAt, bestPot, part, sinceChange };
}

export function afterBet({ pot, refills, potGivenAt, bestPot, sinceChange }: Account, net: number): Account {
  return {
    pot: pot + net,
    refills,
    potGivenAt,
    bestPot: Math.max(bestPot, pot + net),
    part: "bet",
    sinceChange: followedBy(sinceChange, { net, peak: Math.max(0, net) }),
  };
}

export function afterChange(account: Account, pot: number, wasSet: boolean): Account {
  const partIfSet = account.part === "bet" ? "bet" : "set";
  return {
    ...accountOf(account),
    pot,
    bestPot: Math.max(account.bestPot, pot),
    part: wasSet ? partIfSet : "none",
    sinceChange: { net: 0, peak: null, wasSet },
  };
}

/** What an undo would leave in the pot if a pot had no limits. */
export function owed(now: Account, before: Account): number {
  return before.pot + now.sinceChange.net;
}

/** Undoes the latest change. `before` is the account as it was before that change. */
export function afterUndo(now: Account, before: Account): Account {
  // Refills since the change are undone too, unless the bets lost more than the old pot and so needed them.
  const { refills, potGivenAt } = owed(now, before) < 0 ? now : before;
  const { net, peak } = now.sinceChange;
  return {
    pot: withinLimits(owed(now, before)),
    refills,
    potGivenAt: potGivenAt || now.potGivenAt,
    bestPot: Math.max(before.bestPot, withinLimits(before.pot + Math.max(net, peak ?? 0))),
    part: peak === null ? before.part : "bet",
    sinceChange: followedBy(before.sinceChange, now.sinceChange),
  };
}

function followedBy({ net, peak, wasSet }: SinceChange, later: Pick<SinceChange, "net" | "peak">): SinceChange {
  return { net: net + later.net, peak: later.peak === null ? peak : Math.max(peak ?? 0, net + later.peak), wasSet };
}
