/** All that sets one game apart from the others. The match, the computer and the views read this, never a game's name. */
export interface RuleSet {
  /** The score that wins the match. */
  target: number;
  /** How many tiles each seat is dealt. */
  handSize: { twoSeats: number; moreSeats: number; partners: number };
  /** Whether a player who cannot play draws from the boneyard, before passing. */
  draws: boolean;
  /** Whether the first double opens two more ends. */
  hasSpinner: boolean;
  /** A play scores the total of the open ends when that is a multiple of this. Null if plays score nothing. */
  playScoring: { multipleOf: number } | null;
  /** A hand's winner scores the pips that the other sides hold, to the nearest multiple of this. */
  handScoring: { roundedTo: number };
}

const BLOCK: RuleSet = {
  target: 100,
  handSize: { twoSeats: 7, moreSeats: 5, partners: 7 },
  draws: false,
  hasSpinner: false,
  playScoring: null,
  handScoring: { roundedTo: 1 },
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
    handScoring: { roundedTo: 5 },
  },
} satisfies Record<string, RuleSet>;

export type DominoGame = keyof typeof RULE_SETS;
export const GAMES = Object.keys(RULE_SETS) as DominoGame[];

/** What a table's opener chose. */
export interface Rules {
  game: DominoGame;
  seats: number;
  partners: boolean;
}

export function ruleSetOf({ game }: Pick<Rules, "game">): RuleSet {
  return RULE_SETS[game];
}

export function handSize(rules: Rules): number {
  const sizes = ruleSetOf(rules).handSize;
  if (rules.partners) return sizes.partners;
  return rules.seats === 2 ? sizes.twoSeats : sizes.moreSeats;
}

export function targetOf(rules: Pick<Rules, "game">): number {
  return ruleSetOf(rules).target;
}

/** Partners sit opposite and share a side. Otherwise each seat is a side. */
export function sideOf({ partners }: Rules, seat: number): number {
  return partners ? seat % 2 : seat;
}

export function seatsOn({ partners }: Rules, side: number): number[] {
  return partners ? [side, side + 2] : [side];
}

export function sideCount({ seats, partners }: Rules): number {
  return partners ? 2 : seats;
}
