import { type Random, shuffled } from "../../random.ts";
import { byWeight } from "../domino.ts";
import { handSize, type Rules } from "./rules.ts";
import type { Match } from "./state.ts";
import { dominoOf, TILES, type Tile } from "./tile.ts";

type Deal = Pick<Match, "hands" | "boneyard" | "layout" | "turn" | "mustLead" | "ruledOut">;

/** Doubles from the highest, then the rest from the heaviest. */
const OPENING_ORDER = TILES.toSorted((one, other) => {
  const [first, second] = [dominoOf(one), dominoOf(other)];
  return Number(second.isDouble) - Number(first.isDouble) || byWeight(second, first);
});

export function inOrder(tiles: Tile[]): Tile[] {
  return tiles.toSorted((one, other) => one - other);
}

/** With no leader, whoever holds the best opening tile must lead it. */
export function deal(rules: Rules, leader: number | null, random: Random): Deal {
  const boneyard = shuffled(TILES, random);
  const hands = Array.from({ length: rules.seats }, () => inOrder(boneyard.splice(0, handSize(rules))));
  const mustLead = leader === null ? (OPENING_ORDER.find((tile) => !boneyard.includes(tile)) as Tile) : null;
  return {
    hands,
    boneyard,
    layout: null,
    turn: leader ?? hands.findIndex((tiles) => tiles.includes(mustLead as Tile)),
    mustLead,
    ruledOut: hands.map((tiles) => tiles.map(() => 0)),
  };
}
