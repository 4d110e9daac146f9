import { afterBet, afterChange, newAccount } from "../pots/account.ts";
import { parseBet } from "../pots/amount.ts";
import type { Holding } from "../pots/seasons.ts";
import { catchUp } from "../pots/seasons.ts";
import type { Server, ServerSettings } from "../pots/server.ts";
import { Refusal } from "../refusal.ts";
import { sealOf } from "./fairness.ts";
import type { Roll } from "./game.ts";
import { Game, rollsPlayed } from "./game.ts";
import type { Stats } from "./stats.ts";
import { NO_STATS, withRoll } from "./stats.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

export const KEPT_ROLLS = 20;
export const ENDINGS = ["quit", "bust", "moderator"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface SavedGame {
  secret: string;
  /** The latest rolls, oldest first. The last one holds the roll count and the lucky phrase. */
  rolls: Roll[];
}

export interface EndedGame extends SavedGame {
  ending: Ending;
}

/** All that one server knows of one player. */
export interface Player extends Holding {
  name: string;
  game: SavedGame | null;
  stats: Stats;
  /** Stored apart, so that bets do not rewrite it. It is here only if it has just ended, or was asked for. */
  lastGame?: EndedGame;
}

export type Playing = Player & { game: SavedGame };

export function isPlaying(player: Player | undefined): player is Playing {
  return Boolean(player?.game);
}

export function newPlayer(name: string, { settings, latestEnd }: Server): Player {
  return {
    name,
    ...newAccount(settings.startingPot),
    seenEnd: latestEnd,
    lastReset: null,
    game: null,
    stats: NO_STATS,
  };
}

/** The player after any ends of seasons, and undos of those, since their record was written. */
export function settle(player: Player, server: Server): Player {
  const caughtUp = catchUp(player, server);
  const wasTouched = caughtUp.seenEnd !== player.seenEnd || caughtUp.pot !== player.pot;
  return wasTouched ? endGame(caughtUp, "moderator") : caughtUp;
}

/** When the player could next be given a pot, if that is still to come. */
export function refillWait({ potGivenAt }: Player, { refill }: ServerSettings, now: number): number | undefined {
  return refill === "daily" && potGivenAt > 0 && potGivenAt + DAY_MS > now ? potGivenAt + DAY_MS : undefined;
}

/** Begins a game for someone who has none running, with a new pot if theirs is empty. */
export function startGame(player: Player, settings: ServerSettings, secret: string, now: number): Playing {
  const game: SavedGame = { secret, rolls: [] };
  if (player.pot > 0) return { ...player, game, potGivenAt: player.potGivenAt || now };
  const until = refillWait(player, settings, now);
  const unshownSecret = player.lastGame?.ending === "moderator" ? player.lastGame.secret : undefined;
  if (until) throw new Refusal({ kind: "refill-wait", until, unshownSecret });
  const refills = player.refills + (player.potGivenAt > 0 ? 1 : 0);
  return { ...player, game, pot: settings.startingPot, refills, potGivenAt: now };
}

/** Names one roll of one game. A button that carries any other turn is stale. */
export function turnOf({ secret, rolls }: SavedGame, seal: string = sealOf(secret)): string {
  return `${seal.slice(0, 12)}-${rollsPlayed(rolls)}`;
}

/** Plays the amount as typed. With no roll, the player quit. */
export function placeBet(
  player: Player | undefined,
  { maxBet }: ServerSettings,
  amount: string,
  lucky?: string,
): { player: Player; roll: Roll | null } {
  if (!isPlaying(player)) {
    throw new Refusal({ kind: player?.lastGame?.ending === "moderator" ? "game-ended-by-moderator" : "no-game" });
  }
  const { secret, rolls } = player.game;
  const last = rolls.at(-1);
  const game = new Game({ pot: player.pot, secret, rollCount: last?.number, lucky: last?.lucky, maxBet });
  const roll = game.play(parseBet(amount, game.pot, game.mostBet), lucky);
  if (!roll) return { player: endGame(player, "quit"), roll };

  const after: Player = {
    ...player,
    ...afterBet(player, roll.net),
    game: { secret, rolls: [...rolls, roll].slice(-KEPT_ROLLS) },
    stats: withRoll(player.stats, roll, game.pot),
  };
  return { player: game.isOver ? endGame(after, "bust") : after, roll };
}

export function endGame(player: Player, ending: Ending): Player {
  return player.game ? { ...player, game: null, lastGame: { ...player.game, ending } } : player;
}

/** A moderator's change. It ends a running game and keeps the stats. */
export function setPot(player: Player, pot: number): Player {
  return { ...endGame(player, "moderator"), ...afterChange(player, pot, true) };
}
