import { STRATEGIES, type Strategy } from "../src/features/dominoes/rules/computer/computer.ts";
import { type Match, positionOf, type Step, stepsOf, withMove } from "../src/features/dominoes/rules/match/log.ts";
import { firstPosition } from "../src/features/dominoes/rules/match/match.ts";
import type { Rules } from "../src/features/dominoes/rules/match/rules.ts";
import { viewOf } from "../src/features/dominoes/rules/match/seat-view.ts";
import { DEALS, type Mistake, marginOf, reviewOf, STANDARD_ERRORS } from "../src/features/reviews/rules/review.ts";
import { bestLead } from "../src/features/reviews/rules/worth.ts";
import { type Random, seeded } from "../src/platform/basics/random.ts";
import { anyTile } from "./computer.ts";
import { milliseconds, table, target } from "./report.ts";

const MATCHES = 30;
/** The margins and the samples were tuned on seeds from 0, so the figures come from others. */
const FIRST_SEED = 50_000;
const FROM_PLAYOUTS = ["wins-match", "wins-hand", "gains"];
const GAMES: [string, Rules][] = [
  ["Draw", { game: "draw", seats: 2, partners: false }],
  ["Jamaican partners", { game: "jamaican", seats: 4, partners: true }],
];

/** A whole match, in which seat 0 plays one way and the others as club players. */
export function matchPlayedBy(strategy: Strategy, rules: Rules, seed: number): Match {
  const random = seeded(seed);
  let match: Match = { start: firstPosition(rules, random), moves: [] };
  for (let now = match.start; now.winner === null; now = positionOf(match)) {
    const choose = now.turn === 0 ? strategy : STRATEGIES.normal;
    match = withMove(match, choose(viewOf(now, now.turn), random), "person");
  }
  return match;
}

/** Whether fresh deals, four times as many, find the same move better by the margin, and beyond the noise. */
function isUpheld({ before }: Step, { better, played }: Mistake, random: Random): boolean {
  const view = viewOf(before, 0);
  const lead = bestLead(view, played, [better], 4 * DEALS.toJudge, random);
  return lead !== undefined && lead.mean >= Math.max(marginOf(view), STANDARD_ERRORS * lead.error);
}

function reviewed(strategy: Strategy, rules: Rules) {
  const totals = { choices: 0, mistakes: 0, upheld: 0, byFact: 0, byPlayouts: 0, ms: 0 };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + MATCHES; seed++) {
    const match = matchPlayedBy(strategy, rules, seed);
    const began = performance.now();
    const { choices, mistakes } = reviewOf(match, 0);
    totals.ms += performance.now() - began;
    const [steps, fresh] = [[...stepsOf(match)], seeded(1_000_000 + seed)];
    totals.choices += choices;
    totals.mistakes += mistakes.length;
    totals.upheld += mistakes.filter((mistake) => isUpheld(steps[mistake.step] as Step, mistake, fresh)).length;
    for (const { reason } of mistakes) totals[FROM_PLAYOUTS.includes(reason.kind) ? "byPlayouts" : "byFact"] += 1;
  }
  return totals;
}

export async function reviews(): Promise<void> {
  for (const [game, rules] of GAMES) {
    const [random, hard] = [reviewed(anyTile, rules), reviewed(STRATEGIES.hard, rules)];
    table(
      [game, "Choices", "Mistakes", "Upheld", "Explained by a fact", "By the playouts", "A review"],
      Object.entries({ "Random play": random, "`hard`": hard }).map(([name, totals]) => {
        const { choices, mistakes, upheld, byFact, byPlayouts, ms } = totals;
        return [name, choices, mistakes, upheld, byFact, byPlayouts, milliseconds(ms / MATCHES)];
      }),
    );
    const upheld = (random.upheld + hard.upheld) / (random.mistakes + hard.mistakes);
    target(`${game}, mistakes upheld`, 100 * upheld, "at least", 95, "%");
    target(`${game}, random choices flagged`, (100 * random.mistakes) / random.choices, "at least", 20, "%");
    target(`${game}, \`hard\`'s choices flagged`, (100 * hard.mistakes) / hard.choices, "at most", 6, "%");
  }
}
