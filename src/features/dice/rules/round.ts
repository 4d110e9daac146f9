// A round: several people's bets, rolled together from one secret. Each is an ordinary bet against the house.

import { sum } from "../../../platform/basics/sum.ts";
import { MINUTE_MS } from "../../../platform/basics/time.ts";
import type { Badge, Server } from "../../servers/rules/index.ts";
import { rollsLeft, spendRoll } from "./allowance.ts";
import { totalOf } from "./die.ts";
import { Game, mostBet, type Roll } from "./game.ts";
import { lineOf, PAYS } from "./payout.ts";
import { afterRoll, endGame, type Player } from "./player.ts";
import { DiceRefusal } from "./refusal.ts";

const MOST_PLAYERS = 10;
const OPEN_MS = 30_000;
/** A round that is later than this is called off, so that nobody finds that their pot was bet long after they left. */
const ROLLED_WITHIN_MS = MINUTE_MS;

export const HINDRANCES = ["pot", "max-bet", "rolls"] as const;
export type SkipReason = (typeof HINDRANCES)[number];
export const ROUND_ENDINGS = ["rolled", "called-off", "season-ended", "empty"] as const;

/** The id is empty for a player who was forgotten after the roll. */
export interface Stake {
  id: string;
  bet: number;
  /** Once the round is rolled, a stake has either a `result` or a `hindrance`, which is why it was not played. */
  result?: Pick<Roll, "dice" | "net"> & { pot: number };
  hindrance?: SkipReason;
  /** Those that this roll earned. */
  badges?: Badge[];
}

export interface Round {
  secret: string;
  rollsAt: number;
  /** In the order of joining. */
  stakes: Stake[];
  ending: (typeof ROUND_ENDINGS)[number] | null;
}

/** What a stake would do to a pot, for the question that asks to confirm it. */
export interface StakeTerms {
  bet: number;
  /** The pot after any refill. */
  pot: number;
  isRefill: boolean;
}

/** A button asks before it refills a pot or stakes all of it, as one tap is too easy to make by mistake. */
export function needsQuestion({ bet, pot, isRefill }: StakeTerms): boolean {
  return isRefill || bet === pot;
}

export function stakeOf({ stakes }: Round, userId: string): Stake | undefined {
  return stakes.find(({ id }) => id === userId);
}

export function newRound(secret: string, now: number): Round {
  return { secret, rollsAt: now + OPEN_MS, stakes: [], ending: null };
}

export function isOpen({ ending, rollsAt, stakes }: Round, now: number): boolean {
  return !ending && now < rollsAt && stakes.length < MOST_PLAYERS;
}

export function isTooLate({ rollsAt }: Round, now: number): boolean {
  return now >= rollsAt + ROLLED_WITHIN_MS;
}

/** Someone who changes their stake keeps their place. A full round is due at once. */
export function withStake(round: Round, id: string, bet: number, player: Player, server: Server, now: number): Round {
  if (bet === 0) throw new DiceRefusal({ kind: "round-needs-stake" });
  // Play a trial bet and discard it, so that a stake is refused for the same reasons as a real bet.
  new Game({ pot: player.pot, secret: "", maxBet: server.settings.maxBet }).play(bet);
  spendRoll(player, server, now);
  const at = round.stakes.findIndex((one) => one.id === id);
  const stakes = at < 0 ? [...round.stakes, { id, bet }] : round.stakes.with(at, { id, bet });
  return { ...round, stakes, rollsAt: stakes.length === MOST_PLAYERS ? now : round.rollsAt };
}

export function withoutStake(round: Round, userId: string): Round {
  const stakes = round.stakes.filter(({ id }) => id !== userId);
  return { ...round, stakes, ending: round.ending ?? (stakes.length > 0 ? null : "empty") };
}

/** A stake that was rolled stays, without its id, because the other players' dice depend on it. */
export function withoutPerson(round: Round, userId: string): Round {
  if (round.ending !== "rolled") return withoutStake(round, userId);
  return {
    ...round,
    stakes: round.stakes.map((one) => (one.id === userId ? { ...one, id: "", badges: undefined } : one)),
  };
}

function hindranceOf(bet: number, player: Player | undefined, server: Server, now: number): SkipReason | undefined {
  if (!player || bet > player.pot) return "pot";
  if (bet > mostBet(player.pot, server.settings.maxBet)) return "max-bet";
  return rollsLeft(player, server, now)?.left === 0 ? "rolls" : undefined;
}

/** The lucky phrase of every roll in a round: the sum of the stakes that are played. */
export function luckyOf(played: Stake[]): string {
  return String(sum(played.map(({ bet }) => bet)));
}

/**
 * Rolls the round. `before` has the players as they are now, by id, and the result has those whose stakes were played.
 */
export function rolled(
  round: Round,
  before: Map<string, Player | undefined>,
  server: Server,
  now: number,
): { round: Round; players: Map<string, Player> } {
  const judged = round.stakes.map((one) => ({
    ...one,
    hindrance: hindranceOf(one.bet, before.get(one.id), server, now),
  }));
  const lucky = luckyOf(judged.filter(({ hindrance }) => !hindrance));
  const players = new Map<string, Player>();
  const stakes = judged.map(({ id, bet, hindrance }): Stake => {
    if (hindrance) return { id, bet, hindrance };
    const player = before.get(id) as Player;
    const roll = new Game({ pot: player.pot, secret: round.secret, rollCount: players.size, lucky }).play(bet) as Roll;
    // Make the buttons of the player's own game out of date: the pot has changed, so Again could now stake all of it.
    const game = player.game && { ...player.game, rounds: (player.game.rounds ?? 0) + 1 };
    const after = spendRoll({ ...afterRoll(player, roll), game }, server, now);
    players.set(id, after.pot === 0 ? endGame(after, "round") : after);
    return { id, bet, result: { dice: roll.dice, net: roll.net, pot: after.pot } };
  });
  return { round: { ...round, stakes, ending: "rolled" }, players };
}

/** The stakes with the best-paying roll. A tie goes to the higher total. */
export function bestRolls({ stakes }: Round): Stake[] {
  const merit = ({ result }: Stake): number => (result ? 100 * PAYS[lineOf(result.dice)] + totalOf(result.dice) : 0);
  const best = Math.max(...stakes.map(merit));
  return stakes.filter((one) => one.result && merit(one) === best);
}
