import { digestOf } from "../../../../platform/basics/secret.ts";
import { byWeight } from "../set/domino.ts";
import { handSize, type Rules } from "./rules.ts";
import type { Dealt, Position } from "./state.ts";
import { dominoOf, TILES, type Tile } from "./tile.ts";

type Deal = Pick<Position, "dealt" | "hands" | "boneyard" | "layout" | "turn" | "mustLead" | "ruledOut" | "happenings">;

/** Doubles from the highest, then the rest from the heaviest. */
const OPENING_ORDER = TILES.toSorted((one, other) => {
  const [first, second] = [dominoOf(one), dominoOf(other)];
  return Number(second.isDouble) - Number(first.isDouble) || byWeight(second, first);
});

export function inOrder(tiles: Tile[]): Tile[] {
  return tiles.toSorted((one, other) => one - other);
}

/** The shuffled order of all 28 tiles for one hand of a match. Hands are counted from 1. */
export function sealedOrder(secret: string, hand: number): Tile[] {
  return TILES.map((tile) => {
    const { minor, major } = dominoOf(tile);
    return { tile, digest: digestOf(secret, `${hand}:${minor}-${major}`) };
  })
    .sort((one, other) => (one.digest < other.digest ? -1 : 1))
    .map(({ tile }) => tile);
}

export function sealedDeal(rules: Rules, secret: string, hand: number): Dealt {
  const boneyard = sealedOrder(secret, hand);
  const hands = Array.from({ length: rules.seats }, () => boneyard.splice(0, handSize(rules)));
  return { hands, boneyard };
}

/** With no leader, whoever holds the best opening tile must lead it. */
export function deal(rules: Rules, secret: string, hand: number, leader: number | null): Deal {
  const dealt = sealedDeal(rules, secret, hand);
  const { hands, boneyard } = dealt;
  const mustLead = leader === null ? (OPENING_ORDER.find((tile) => !boneyard.includes(tile)) as Tile) : null;
  return {
    dealt,
    hands: hands.map(inOrder),
    boneyard,
    layout: null,
    turn: leader ?? hands.findIndex((tiles) => tiles.includes(mustLead as Tile)),
    mustLead,
    happenings: [],
    ruledOut: hands.map((tiles) => tiles.map(() => 0)),
  };
}
