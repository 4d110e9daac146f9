import { createHash, createHmac } from "node:crypto";
import { type Dice, rollThree } from "./die.ts";

export const ROLLS = 216;

export function sealOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** The dice of one of the 216 rolls: its three base-6 digits, the highest first. */
export function diceAt(index: number): Dice {
  let place = ROLLS;
  return rollThree((sides) => {
    place /= sides;
    return Math.floor(index / place) % sides;
  });
}

export function sealedDice(secret: string, rollNumber: number, lucky: string): Dice {
  const digest = createHmac("sha256", secret).update(`${rollNumber}:${lucky}`).digest("hex");
  return diceAt(Number(BigInt(`0x${digest}`) % BigInt(ROLLS)));
}
