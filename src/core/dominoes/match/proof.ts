// What a won match shows, so that its deals can be checked.

import { sealedDeal } from "./deal.ts";
import type { Rules } from "./rules.ts";
import type { Match } from "./state.ts";

/** All that one hand's deal follows from. */
export interface Proof {
  rules: Rules;
  secret: string;
  hand: number;
}

/** That of the last hand, once a sealed match is won. It is the only way by which a secret reaches a message. */
export function proofOf(match: Match | null | undefined): Proof | undefined {
  if (!match?.isSealed || match.winner === null) return undefined;
  return { rules: match.rules, secret: match.secret, hand: match.hand };
}

/** Whether the latest hand was dealt as the secret says, and the tiles not yet played are where that deal can have put them. */
export function followsFromSecret({ rules, secret, hand, dealt, hands, boneyard }: Match): boolean {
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
