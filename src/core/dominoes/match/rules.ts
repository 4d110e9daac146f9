export const GAMES = ["block", "draw", "fives"] as const;
export type DominoGame = (typeof GAMES)[number];

export interface Rules {
  game: DominoGame;
  seats: number;
  partners: boolean;
}

export function handSize({ seats, partners }: Rules): number {
  return seats === 2 || partners ? 7 : 5;
}

export function targetOf(game: DominoGame): number {
  return game === "fives" ? 150 : 100;
}

/** Partners sit opposite and share a side. Otherwise each seat is a side. */
export function sideOf({ partners }: Rules, seat: number): number {
  return partners ? seat % 2 : seat;
}

export function sideCount({ seats, partners }: Rules): number {
  return partners ? 2 : seats;
}

/** What the pips left in the losers' hands are worth. */
export function handPoints(game: DominoGame, pips: number): number {
  return game === "fives" ? Math.round(pips / 5) * 5 : pips;
}
