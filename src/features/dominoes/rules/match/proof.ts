// What a finished match shows, so that its deals can be checked.

import { sealedDeal } from "./deal.ts";
import type { Rules } from "./rules.ts";
import type { Position } from "./state.ts";

/** All that one hand's deal follows from. */
export interface Proof {
  rules: Rules;
  secret: string;
  hand: number;
}

/** Whether the latest hand was dealt as the secret says, and the tiles not yet played are where that deal can have put them. */
export function followsFromSecret({ rules, secret, hand, dealt, hands, boneyard }: Position): boolean {
  const drawn = dealt.boneyard.slice(0, dealt.boneyard.length - boneyard.length);
  return (
    isSame(dealt, sealedDeal(rules, secret, hand)) &&
    isSame(dealt.boneyard, [...drawn, ...boneyard]) &&
    hands.every((tiles, seat) => tiles.every((tile) => dealt.hands[seat]?.includes(tile) || drawn.includes(tile)))
  );
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
