import type { Person } from "./person.ts";
import type { Holding } from "./server.ts";

export interface Standing extends Person {
  pot: number;
  refills: number;
}

export interface Placed extends Standing {
  place: number;
  isTied: boolean;
}

/** Largest pot first, without the empty ones. Equal pots share a place, and the next place is skipped. */
export function rank(standings: Standing[]): Placed[] {
  const sorted = standings
    .filter(({ pot }) => pot > 0)
    .sort((one, other) => other.pot - one.pot || one.refills - other.refills);
  let place = 0;
  return sorted.map(({ id, name, pot, refills }, at) => {
    const isLevel = sorted[at - 1]?.pot === pot;
    if (!isLevel) place = at + 1;
    return { id, name, pot, refills, place, isTied: isLevel || sorted[at + 1]?.pot === pot };
  });
}

/** The top three as they stood when the server's reset `season` struck. */
export function finalPodium(pots: (Standing & Holding)[], season: number): Placed[] {
  return rank(pots.map((one) => ({ ...one, pot: one.reset?.season === season ? one.reset.from : 0 }))).slice(0, 3);
}
