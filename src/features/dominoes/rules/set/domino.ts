import type { Random } from "../../../../platform/basics/random.ts";

export function isHalf(pips: number): boolean {
  return Number.isInteger(pips) && pips >= 0 && pips <= 6;
}

export class Domino {
  /** The 28 tiles, from the lowest rank to the highest. */
  static readonly SET: readonly Domino[] = [0, 1, 2, 3, 4, 5, 6].flatMap((major) =>
    Array.from({ length: major + 1 }, (_, minor) => new Domino(major, minor)),
  );

  readonly major: number;
  readonly minor: number;

  /** Takes the halves in either order. Halves outside the set make `0 - 0`. */
  constructor(one = 0, other = 0) {
    const isInSet = isHalf(one) && isHalf(other);
    this.major = isInSet ? Math.max(one, other) : 0;
    this.minor = isInSet ? Math.min(one, other) : 0;
  }

  /** Picks among the 28 tiles; picking each half alone would make doubles too rare. */
  static random(random: Random): Domino {
    return Domino.SET[random(Domino.SET.length)] as Domino;
  }

  get isBlank(): boolean {
    return this.minor === 0;
  }

  get isDouble(): boolean {
    return this.major === this.minor;
  }

  get weight(): number {
    return this.major + this.minor;
  }

  /** Compares by rank. The result is below 0 when this tile is the lower. */
  compareTo(other: Domino): number {
    return this.major - other.major || this.minor - other.minor;
  }

  toString(): string {
    return `${this.minor} - ${this.major}`;
  }
}

/** Lightest first; of equals, the lower rank first. */
export function byWeight(one: Domino, other: Domino): number {
  return one.weight - other.weight || one.compareTo(other);
}
