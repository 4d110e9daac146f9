// Who wins a season: those who click most, those who stake everything, or anyone?

import { rollThree } from "../src/features/dice/rules/die.ts";
import { mostBet } from "../src/features/dice/rules/game.ts";
import { netOf } from "../src/features/dice/rules/payout.ts";
import { withinLimits } from "../src/features/servers/rules/money.ts";
import { NEW_SERVER } from "../src/features/servers/rules/server.ts";
import { type Random, seeded } from "../src/platform/basics/random.ts";
import { table } from "./report.ts";

const MONTHS = 300;
const WEEKS = 200;
const CROWD = 300;
const GOAL = 10_000;
const { startingPot } = NEW_SERVER.settings;

interface Habit {
  rollsADay: number;
  daysAWeek: number;
}

interface Rules {
  mostRolls: number;
  refillsDaily: boolean;
  maxBet?: number;
}

/** What a player would bet from a pot. At 0 they stop. */
type Staking = (pot: number) => number;

const KEEN: Habit[] = Array(2).fill({ rollsADay: 1200, daysAWeek: 7 });
const CASUAL: Habit[] = [
  { rollsADay: 40, daysAWeek: 7 },
  { rollsADay: 20, daysAWeek: 4 },
  { rollsADay: 10, daysAWeek: 2 },
];
const OTHERS: Habit[] = CASUAL.flatMap((habit) => Array(9).fill(habit));

const RULES: [string, Rules][] = [
  ["No limit", { mostRolls: Number.POSITIVE_INFINITY, refillsDaily: false }],
  ["`refill: daily`", { mostRolls: Number.POSITIVE_INFINITY, refillsDaily: true }],
  ["20 rolls a day", { mostRolls: 20, refillsDaily: false }],
];
const WEEK_RULES: [string, Rules][] = [
  ...RULES,
  ["20 rolls a day, `refill: daily`", { mostRolls: 20, refillsDaily: true }],
  ["20 rolls a day, `max-bet: 50`", { mostRolls: 20, refillsDaily: false, maxBet: 50 }],
  ["20 rolls a day, `max-bet: 10`", { mostRolls: 20, refillsDaily: false, maxBet: 10 }],
];
/** The share of the pot that everyone stakes on each roll. The first is near the one that grows a pot fastest. */
const STAKES = [0.03, 0.1, 0.25];
/** How many of the crowd go all in. */
const BOLD = [3, 30];

function share(stake: number): Staking {
  return (pot) => Math.max(1, Math.floor(pot * stake));
}

const allInUntilGoal: Staking = (pot) => (pot < GOAL ? pot : 0);

function potAfter(days: number, habit: Habit, rules: Rules, staking: Staking, random: Random): number {
  let pot = startingPot;
  let refilledOn = 0;
  for (let day = 0; day < days; day++) {
    const rolls = random(7) < habit.daysAWeek ? Math.min(habit.rollsADay, rules.mostRolls) : 0;
    for (let roll = 0; roll < rolls; roll++) {
      if (pot === 0 && rules.refillsDaily && refilledOn === day) break;
      if (pot === 0) [pot, refilledOn] = [startingPot, day];
      const bet = mostBet(staking(pot), rules.maxBet ?? 0);
      if (bet === 0) return pot;
      pot = withinLimits(pot + netOf(rollThree(random), bet));
    }
  }
  return pot;
}

function monthsWonByKeen(rules: Rules, stake: number): number {
  let won = 0;
  for (let month = 0; month < MONTHS; month++) {
    const random = seeded(month);
    const best = (habits: Habit[]): number =>
      Math.max(...habits.map((habit) => potAfter(30, habit, rules, share(stake), random)));
    if (best(KEEN) > best(OTHERS)) won += 1;
  }
  return won;
}

function weeksWonByBold(rules: Rules, bold: number): number {
  let won = 0;
  for (let week = 0; week < WEEKS; week++) {
    const random = seeded(week);
    // Both kinds of player have the three habits in equal parts, and the rest have each stake with each habit.
    const best = (count: number, stakingOf: (at: number) => Staking): number =>
      Math.max(
        ...Array.from({ length: count }, (_, at) =>
          potAfter(7, CASUAL[at % CASUAL.length] as Habit, rules, stakingOf(Math.floor(at / CASUAL.length)), random),
        ),
      );
    const boldest = best(bold, () => allInUntilGoal);
    if (boldest > best(CROWD - bold, (at) => share(STAKES[at % STAKES.length] as number))) won += 1;
  }
  return won;
}

export async function seasons(): Promise<void> {
  console.log(`Months of ${MONTHS} won by either of the two who would roll 1,200 times a day:`);
  table(
    ["Rules", ...STAKES.map((stake) => `Staking ${Math.round(100 * stake)}%`)],
    RULES.map(([name, rules]) => [name, ...STAKES.map((stake) => monthsWonByKeen(rules, stake))]),
  );
  console.log(`Weeks of ${WEEKS} won by one of those, among ${CROWD}, who go all in until $${GOAL} and then stop:`);
  table(
    ["Rules", ...BOLD.map((bold) => `${bold} go all in`)],
    WEEK_RULES.map(([name, rules]) => [name, ...BOLD.map((bold) => weeksWonByBold(rules, bold))]),
  );
}
