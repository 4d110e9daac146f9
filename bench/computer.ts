import { STRATEGIES, type Strategy } from "../src/features/dominoes/rules/computer/computer.ts";
import { applyMove, firstPosition } from "../src/features/dominoes/rules/match/match.ts";
import { GAMES, type Rules, ruleSetOf, sideOf } from "../src/features/dominoes/rules/match/rules.ts";
import { viewOf } from "../src/features/dominoes/rules/match/seat-view.ts";
import type { Move } from "../src/features/dominoes/rules/match/state.ts";
import { seeded } from "../src/platform/basics/random.ts";
import { table, target } from "./report.ts";

const MATCHES = 1000;
const REGIONAL_MATCHES = 200;
const { easy, normal, hard } = STRATEGIES;

/** A random legal tile, on a random end that it fits. */
export const anyTile: Strategy = ({ moves }, random) => {
  const tiles = [...new Set(moves.map(({ tile }) => tile))];
  const tile = tiles[random(tiles.length)];
  const ways = moves.filter((move) => move.tile === tile);
  return ways[random(ways.length)] as Move;
};

/** The share of seeded matches that `ours` wins, with sides alternating. */
export function winRate(rules: Rules, ours: Strategy, theirs: Strategy, matches: number = MATCHES): number {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const [deals, choices, side] = [seeded(seed), seeded(1_000_000 + seed), seed % 2];
    let match = firstPosition(rules, deals);
    while (match.winner === null) {
      const strategy = sideOf(rules, match.turn) === side ? ours : theirs;
      match = applyMove(match, strategy(viewOf(match, match.turn), choices));
    }
    if (match.winner === side) wins += 1;
  }
  return wins / matches;
}

/** With its 95% Wilson interval. */
function shown(rate: number, matches: number = MATCHES): string {
  const z2 = 1.96 ** 2 / matches;
  const reach = Math.sqrt(z2 * rate * (1 - rate) + z2 ** 2 / 4);
  const [low, high] = [-reach, reach].map((offset) => ((100 * (rate + z2 / 2 + offset)) / (1 + z2)).toFixed(1));
  return `${(100 * rate).toFixed(1)}% (${low} to ${high})`;
}

export async function computerStrength(): Promise<void> {
  const games: [string, Rules][] = [
    ["Draw", { game: "draw", seats: 2, partners: false }],
    ["Block", { game: "block", seats: 2, partners: false }],
    ["All Fives", { game: "fives", seats: 2, partners: false }],
    ["Partners (Block)", { game: "block", seats: 4, partners: true }],
  ];
  const rates = games.map(([, rules]) => [
    ...[anyTile, easy, normal].map((theirs) => winRate(rules, hard, theirs)),
    winRate(rules, normal, easy),
  ]);
  const columns = ["`hard` against random", "`hard` against heaviest", "`hard` against club", "Club against heaviest"];
  table(
    ["Game", ...columns],
    games.map(([name], at) => [name, ...(rates[at] ?? []).map((rate) => shown(rate))]),
  );
  for (const [at, least] of [92, 92, 68, 70].entries())
    target(`Draw, ${columns[at]}`, 100 * (rates[0]?.[at] ?? 0), "at least", least, "%");
}

/** The games that are usually played as partners, played so. */
export async function regionalStrength(): Promise<void> {
  const rates = GAMES.filter((game) => ruleSetOf({ game }).isUsuallyPartners).map((game) => ({
    game,
    rate: winRate({ game, seats: 4, partners: true }, hard, normal, REGIONAL_MATCHES),
  }));
  table(
    ["Game", "`hard` against club"],
    rates.map(({ game, rate }) => [game, shown(rate, REGIONAL_MATCHES)]),
  );
  for (const { game, rate } of rates) target(`${game}, \`hard\` against club`, 100 * rate, "at least", 65, "%");
}
