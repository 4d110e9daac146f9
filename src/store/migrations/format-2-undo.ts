// Format 1 did not count bets between changes. This works them out from the pots that its log noted.

import type { Account } from "../../core/pots/account.ts";
import { afterChange } from "../../core/pots/account.ts";
import type { PotChange } from "../../core/pots/moderation-log.ts";
import { withinLimits } from "../../core/pots/money.ts";
import type { Holding } from "../../core/pots/seasons.ts";

/** A log entry about one pot. */
export interface Step {
  number: number;
  at: number;
  from: number | null;
  to: number;
  /** False for an undo, and for a change that was undone. */
  stands: boolean;
}

export type Undo = Pick<PotChange, "from" | "before">;

/** Goes through one player's entries, oldest first. It notes each standing change in `undos`, and gives the account at the end. */
export function replayChanges(player: Holding, steps: Step[], startingPot: number, undos: Map<number, Undo>): Account {
  const { potGivenAt, refills, lastReset } = player;
  const first = steps[0] as Step;
  // Having no pot was logged as $0.
  const hadNoPot = first.from === 0 && refills === 0 && (potGivenAt === 0 || potGivenAt >= first.at);
  let noted = { pot: lastReset?.startingPot ?? first.from ?? 0, at: Number.POSITIVE_INFINITY };
  let account = afterChange(player, hadNoPot && !lastReset ? startingPot : noted.pot, false);

  /** Between two entries only bets moved the pot, and refills, of which the time of the latest is known. */
  function betUntil(pot: number, at: number): void {
    const wasRefilled = noted.at <= potGivenAt && potGivenAt <= at && (refills > 0 || noted.pot === 0);
    const net = pot - noted.pot - (wasRefilled ? startingPot : 0);
    const sinceChange = { ...account.sinceChange, net: account.sinceChange.net + net };
    account = { ...account, pot: withinLimits(account.pot + net), sinceChange };
  }

  for (const step of steps) {
    betUntil(step.from ?? noted.pot, step.at);
    noted = { pot: step.to, at: step.at };
    if (!step.stands) continue;
    const before = { ...account, refills: step.at <= potGivenAt ? Math.max(0, refills - 1) : refills };
    if (step.from !== null) undos.set(step.number, { from: hadNoPot && step === first ? "no pot" : step.from, before });
    account = afterChange(account, step.to, true);
  }
  betUntil(player.pot, Number.POSITIVE_INFINITY);
  return account;
}
