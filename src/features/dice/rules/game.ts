import { MAX_POT } from "../../servers/rules/index.ts";
import type { Dice } from "./die.ts";
import { sealedDice } from "./fairness.ts";
import { netOf } from "./payout.ts";
import { DiceRefusal } from "./refusal.ts";

export interface Roll {
  number: number;
  bet: number;
  dice: Dice;
  net: number;
  lucky: string;
}

export interface GameSetup {
  pot: number;
  secret: string;
  rollCount?: number;
  lucky?: string;
  /** The most that one bet may be; 0 for no limit. */
  maxBet?: number;
}

/** One game of Solitaire Dice. Its secret fixes every roll before the first bet. */
export class Game {
  readonly #secret: string;
  readonly #maxBet: number;
  #pot: number;
  #rollCount: number;
  #lucky: string;
  #bet: number | null = null;

  constructor({ pot, secret, rollCount = 0, lucky = "", maxBet = 0 }: GameSetup) {
    this.#pot = pot;
    this.#secret = secret;
    this.#rollCount = rollCount;
    this.#lucky = lucky;
    this.#maxBet = maxBet;
  }

  get pot(): number {
    return this.#pot;
  }

  /** The latest accepted bet. */
  get bet(): number | null {
    return this.#bet;
  }

  get mostBet(): number {
    return mostBet(this.#pot, this.#maxBet);
  }

  get isOver(): boolean {
    return this.#bet === 0 || this.#pot === 0;
  }

  isValidBet(bet: number): boolean {
    return Number.isInteger(bet) && bet >= 0 && bet <= this.mostBet;
  }

  /** One play with three dice. A bet of 0 rolls nothing and ends the game. */
  play(bet: number, lucky: string = this.#lucky): Roll | null {
    if (this.isOver) throw new DiceRefusal({ kind: "no-game" });
    if (!this.isValidBet(bet)) {
      throw new DiceRefusal({ kind: "bet-out-of-range", most: this.mostBet, isServerLimit: this.mostBet < this.#pot });
    }
    this.#bet = bet;
    if (bet === 0) return null;

    this.#rollCount += 1;
    this.#lucky = lucky;
    const dice = sealedDice(this.#secret, this.#rollCount, lucky);
    const net = Math.min(netOf(dice, bet), MAX_POT - this.#pot);
    this.#pot += net;
    return { number: this.#rollCount, bet, dice, net, lucky };
  }
}

export function mostBet(pot: number, maxBet: number): number {
  return maxBet > 0 ? Math.min(pot, maxBet) : pot;
}

/** How many rolls a game has had, from its latest ones. */
export function rollsPlayed(latest: Roll[]): number {
  return latest.at(-1)?.number ?? 0;
}

export function wasCapped({ dice, bet, net }: Roll): boolean {
  return net < netOf(dice, bet);
}
