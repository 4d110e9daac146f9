import type { Random } from "../../../platform/basics/random.ts";

export type Dice = [number, number, number];

export class Die {
  #value = 1;

  get value(): number {
    return this.#value;
  }

  roll(random: Random): number {
    this.#value = random(6) + 1;
    return this.#value;
  }

  toString(): string {
    return String(this.#value);
  }
}

export function rollThree(random: Random): Dice {
  return [new Die().roll(random), new Die().roll(random), new Die().roll(random)];
}

export function totalOf([first, second, third]: Dice): number {
  return first + second + third;
}
