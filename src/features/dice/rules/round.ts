// A round: several people's bets, rolled together from one secret. Each is an ordinary bet against the house.

import { sum } from "../../../platform/basics/sum.ts";
import { MINUTE_MS } from "../../../platform/basics/time.ts";
import type { Server } from "../../servers/rules/index.ts";
import { rollsLeft, spendRoll } from "./allowance.ts";
import { totalOf } from "./die.ts";
import { Game, mostBet, type Roll } from "./game.ts";
import { lineOf, PAYS } from "./payout.ts";
import { afterRoll, endGame, type Player } from "./player.ts";
import { DiceRefusal } from "./refusal.ts";

const MOST_PLAYERS = 10;
const OPEN_MS = 30_000;
/** Nobody should find, much later, that their pot was bet while they were gone. */
const ROLLED_WITHIN_MS = MINUTE_MS;

export const HINDRANCES = ["pot", "max-bet", "rolls"] as const;
export type Hindrance = (typeof HINDRANCES)[number];
export const ROUND_ENDINGS = ["rolled", "called-off", "season-ended", "empty"] as const;

/** Someone forgotten after the roll has no id. */
export interface Stake {
  id: string;
  bet: number;
  /** Once the round is rolled, one of these two. */
  result?: Pick<Roll, "dice" | "net"> & { pot: number };
  hindrance?: Hindrance;
}

export interface Round {
  secret: string;
  rollsAt: number;
  /** In the order of joining. */
  stakes: Stake[];
  ending: (typeof ROUND_ENDINGS)[number] | null;
}

/** What a stake would do to a pot, as a question tells it. */
export interface StakeTerms {
  bet: number;
  /** After any refill. */
  pot: number;
  isRefill: boolean;
}

/** A button does neither of these by itself, as one tap is too easy to make by mistake. */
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
  // A bet that is made and thrown away is refused just as a real one would be.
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

/** A stake that was rolled stays, as the others' dice rest on it. */
export function withoutPerson(round: Round, userId: string): Round {
  if (round.ending !== "rolled") return withoutStake(round, userId);
  return { ...round, stakes: round.stakes.map((one) => (one.id === userId ? { ...one, id: "" } : one)) };
}

function hindranceOf(bet: number, player: Player | undefined, server: Server, now: number): Hindrance | undefined {
  if (!player || bet > player.pot) return "pot";
  if (bet > mostBet(player.pot, server.settings.maxBet)) return "max-bet";
  return rollsLeft(player, server, now)?.left === 0 ? "rolls" : undefined;
}

/** The phrase of all its rolls: the sum of the stakes that are played. */
export function luckyOf(played: Stake[]): string {
  return String(sum(played.map(({ bet }) => bet)));
}

/** Gives the players whose stakes were played, by id. `before` has each as they are now. */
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
    // Their own game's buttons were made for another pot, and Again could now stake all of this one.
    const game = player.game && { ...player.game, rounds: (player.game.rounds ?? 0) + 1 };
    const after = spendRoll({ ...afterRoll(player, roll), game }, server, now);
    players.set(id, after.pot === 0 ? endGame(after, "round") : after);
    return { id, bet, result: { dice: roll.dice, net: roll.net, pot: after.pot } };
  });
  return { round: { ...round, stakes, ending: "rolled" }, players };
}

/** Those whose dice pay the most and, of those, total the most. */
export function bestRolls({ stakes }: Round): Stake[] {
  const merit = ({ result }: Stake): number => (result ? 100 * PAYS[lineOf(result.dice)] + totalOf(result.dice) : 0);
  const best = Math.max(...stakes.map(merit));
  return stakes.filter((one) => one.result && merit(one) === best);
}
