// Who wins a month: those who click most, or anyone?

import { rollThree } from "../src/core/dice/die.ts";
import { netOf } from "../src/core/dice/payout.ts";
import { withinLimits } from "../src/core/pots/money.ts";
import { NEW_SERVER } from "../src/core/pots/server.ts";
import { type Random, seeded } from "../src/core/random.ts";
import { table } from "./report.ts";

const MONTHS = 300;
const DAYS = 30;
const { startingPot } = NEW_SERVER.settings;

interface Habit {
  rollsADay: number;
  daysAWeek: number;
}

interface Rules {
  mostRolls: number;
  refillsDaily: boolean;
}

const KEEN: Habit[] = Array(2).fill({ rollsADay: 1200, daysAWeek: 7 });
const OTHERS: Habit[] = [
  ...Array(9).fill({ rollsADay: 40, daysAWeek: 7 }),
  ...Array(9).fill({ rollsADay: 20, daysAWeek: 4 }),
  ...Array(9).fill({ rollsADay: 10, daysAWeek: 2 }),
];

const RULES: [string, Rules][] = [
  ["No limit", { mostRolls: Number.POSITIVE_INFINITY, refillsDaily: false }],
  ["`refill: daily`", { mostRolls: Number.POSITIVE_INFINITY, refillsDaily: true }],
  ["20 rolls a day", { mostRolls: 20, refillsDaily: false }],
];
/** The share of the pot that everyone stakes on each roll. The first is near the one that grows a pot fastest. */
const STAKES = [0.03, 0.1, 0.25];

function potAfterMonth(habit: Habit, rules: Rules, stake: number, random: Random): number {
  let pot = startingPot;
  let refilledOn = 0;
  for (let day = 0; day < DAYS; day++) {
    const rolls = random(7) < habit.daysAWeek ? Math.min(habit.rollsADay, rules.mostRolls) : 0;
    for (let roll = 0; roll < rolls; roll++) {
      if (pot === 0 && rules.refillsDaily && refilledOn === day) break;
      if (pot === 0) [pot, refilledOn] = [startingPot, day];
      pot = withinLimits(pot + netOf(rollThree(random), Math.max(1, Math.floor(pot * stake))));
    }
  }
  return pot;
}

function monthsWonByKeen(rules: Rules, stake: number): number {
  let won = 0;
  for (let month = 0; month < MONTHS; month++) {
    const random = seeded(month);
    const best = (habits: Habit[]): number =>
      Math.max(...habits.map((habit) => potAfterMonth(habit, rules, stake, random)));
    if (best(KEEN) > best(OTHERS)) won += 1;
  }
  return won;
}

export async function seasons(): Promise<void> {
  console.log(`Months of ${MONTHS} won by either of the two who would roll 1,200 times a day:`);
  table(
    ["Rules", ...STAKES.map((stake) => `Staking ${Math.round(100 * stake)}%`)],
    RULES.map(([name, rules]) => [name, ...STAKES.map((stake) => monthsWonByKeen(rules, stake))]),
  );
}
