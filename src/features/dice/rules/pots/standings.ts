import type { Person } from "../../../../platform/basics/person.ts";
import type { SeasonPot } from "./seasons.ts";

export interface Standing extends Person {
  pot: number;
  refills: number;
}

export interface Placed extends Standing {
  place: number;
  isTied: boolean;
}

export interface FullStanding extends Standing {
  place: number;
  bets: number;
}

/**
 * Largest pot first, without the empty ones. Equal pots share a place, and the next place is skipped.
 * Only the sums are sorted; rows are made just for the places that are asked for.
 */
export class Ranking {
  readonly #largestFirst: Float64Array;

  constructor(private readonly rows: Standing[]) {
    this.#largestFirst = new Float64Array(rows.map(({ pot }) => pot).filter((pot) => pot > 0)).sort().reverse();
  }

  get length(): number {
    return this.#largestFirst.length;
  }

  slice(start: number, end: number): Placed[] {
    const pots = this.#largestFirst.subarray(start, end);
    const [high = 0, low = 1] = [pots[0], pots.at(-1)];
    const above = this.#countAbove(high);
    return this.rows
      .filter((row) => row.pot >= low && row.pot <= high)
      .sort((one, other) => other.pot - one.pot || one.refills - other.refills)
      .slice(start - above, end - above)
      .map((row) => this.#placed(row));
  }

  find(id: string): Placed | undefined {
    const row = this.rows.find((candidate) => candidate.id === id);
    return row && row.pot > 0 ? this.#placed(row) : undefined;
  }

  /** By bisection, since an export places every row. */
  #countAbove(pot: number): number {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#largestFirst[middle] ?? 0) > pot) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #placed(row: Standing): Placed {
    const { pot } = row;
    const above = this.#countAbove(pot);
    const isTied = this.#largestFirst[above + 1] === pot;
    return { id: row.id, name: row.name, refills: row.refills, pot, place: above + 1, isTied };
  }
}

/** This season's standings, of those who have bet in it or whose pot a moderator has set. */
export function seasonRanking(pots: (Standing & SeasonPot)[]): Ranking {
  return new Ranking(pots.filter(({ part }) => part !== "none"));
}
