/** Ways to go out that a game may reward. A tile is a capicúa when it matches two ends that differ. */
export const FINISHES = ["double", "capicua", "double-on-both-ends"] as const;
export type Finish = (typeof FINISHES)[number];

export const BONUS_NAMES = ["capicua", "carroca", "la-e-lo", "cruzada", "pase-redondo"] as const;
export type BonusName = (typeof BONUS_NAMES)[number];

export interface Bonus {
  name: BonusName;
  /** On top of what the hand or the play scores anyway. */
  points: number;
}

/** What a hand's winner scores: the pips left in other hands, or the same for every hand. */
export type HandScoring = { pipsOf: "rivals" | "everyone"; roundedTo: number } | { points: number };

/**
 * All that sets one game apart from the others. The match, the computer and the views read this, never a game's name.
 */
export interface RuleSet {
  /** The score that wins the match, unless the opener names another. */
  target: number;
  /** Whether the game is for two pairs of partners, unless the opener says otherwise. */
  isUsuallyPartners: boolean;
  /** How many tiles each seat is dealt. */
  handSize: { twoSeats: number; moreSeats: number; partners: number };
  /** Whether a player who cannot play draws from the boneyard, before passing. */
  draws: boolean;
  /** Whether the first double opens two more ends. */
  hasSpinner: boolean;
  /** A play scores the total of the open ends when that is a multiple of this. Null if plays score nothing. */
  playScoring: { multipleOf: number } | null;
  handScoring: HandScoring;
  /** Whether a blocked hand goes to the side with the fewest pips in all, or to that of the lightest single hand. */
  blockGoesTo: "lightest-side" | "lightest-hand";
  finishBonuses: Partial<Record<Finish, Bonus>>;
  /** At four seats, for making the other three pass and then being able to play again. */
  roundOfPassesBonus: Bonus | null;
  /** Whether winning while another side has 0 of 6 is announced. */
  hasSixLove: boolean;
  /** Whether all scores go back to 0 whenever every side has scored. */
  wipesScores: boolean;
}

const BLOCK: RuleSet = {
  target: 100,
  isUsuallyPartners: false,
  handSize: { twoSeats: 7, moreSeats: 5, partners: 7 },
  draws: false,
  hasSpinner: false,
  playScoring: null,
  handScoring: { pipsOf: "rivals", roundedTo: 1 },
  blockGoesTo: "lightest-side",
  finishBonuses: {},
  roundOfPassesBonus: null,
  hasSixLove: false,
  wipesScores: false,
};

const REGIONAL: RuleSet = {
  ...BLOCK,
  draws: true,
  isUsuallyPartners: true,
  handSize: { twoSeats: 7, moreSeats: 7, partners: 7 },
};
const JAMAICAN: RuleSet = {
  ...REGIONAL,
  target: 6,
  handScoring: { points: 1 },
  blockGoesTo: "lightest-hand",
  hasSixLove: true,
};

export const RULE_SETS = {
  block: BLOCK,
  draw: { ...BLOCK, draws: true },
  fives: {
    ...BLOCK,
    target: 150,
    draws: true,
    hasSpinner: true,
    playScoring: { multipleOf: 5 },
    handScoring: { pipsOf: "rivals", roundedTo: 5 },
  },
  dominican: {
    ...REGIONAL,
    target: 200,
    handScoring: { pipsOf: "everyone", roundedTo: 1 },
    finishBonuses: { capicua: { name: "capicua", points: 25 } },
    roundOfPassesBonus: { name: "pase-redondo", points: 25 },
  },
  jamaican: JAMAICAN,
  "six-love": { ...JAMAICAN, wipesScores: true },
  brazilian: {
    ...REGIONAL,
    target: 6,
    handScoring: { points: 1 },
    finishBonuses: {
      double: { name: "carroca", points: 1 },
      capicua: { name: "la-e-lo", points: 2 },
      "double-on-both-ends": { name: "cruzada", points: 3 },
    },
  },
} satisfies Record<string, RuleSet>;

export type DominoGame = keyof typeof RULE_SETS;
export const GAMES = Object.keys(RULE_SETS) as DominoGame[];

/** What a table's opener chose. */
export interface Rules {
  game: DominoGame;
  seats: number;
  partners: boolean;
  /** The winning score, if it replaces the game's usual one. */
  target?: number;
  /** The game's rules as they were when the match began. If this is missing, the current rules apply. */
  ruleSet?: RuleSet;
}

export function ruleSetOf({ game, ruleSet }: Pick<Rules, "game" | "ruleSet">): RuleSet {
  return ruleSet ?? RULE_SETS[game];
}

export function handSize(rules: Rules): number {
  const sizes = ruleSetOf(rules).handSize;
  if (rules.partners) return sizes.partners;
  return rules.seats === 2 ? sizes.twoSeats : sizes.moreSeats;
}

export function targetOf(rules: Pick<Rules, "game" | "target" | "ruleSet">): number {
  return rules.target ?? ruleSetOf(rules).target;
}

/** Partners sit opposite and share a side. Otherwise each seat is a side. */
export function sideOf({ partners }: Rules, seat: number): number {
  return partners ? seat % 2 : seat;
}

export function seatsOn({ partners }: Rules, side: number): number[] {
  return partners ? [side, side + 2] : [side];
}

export function roundOfPassesBonus(rules: Rules): Bonus | null {
  return rules.seats === 4 ? ruleSetOf(rules).roundOfPassesBonus : null;
}

export function sideCount({ seats, partners }: Rules): number {
  return partners ? 2 : seats;
}
