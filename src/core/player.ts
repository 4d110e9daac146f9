import { parseBet } from "./amount.ts";
import { Game, type Roll } from "./game.ts";
import { RuleError } from "./problem.ts";
import type { Server, ServerSettings } from "./server.ts";
import { NO_STATS, type Stats, withRoll } from "./stats.ts";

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

/** All that one server knows of one player: everything that a bet changes is here, and is written once. */
export interface Player {
  name: string;
  pot: number;
  refills: number;
  /** When the player was last given a pot, in milliseconds since 1970; 0 for never. */
  potGivenAt: number;
  game: SavedGame | null;
  lastGame: EndedGame | null;
  stats: Stats;
  /** The server's season when this was written. */
  season: number;
  /** What the latest reset of the whole server did to this pot, so that it can be undone. */
  reset: { season: number; from: number; to: number } | null;
}

export type Playing = Player & { game: SavedGame };

export function isPlaying(player: Player | undefined): player is Playing {
  return Boolean(player?.game);
}

export function newPlayer(name: string, { settings, season }: Server): Player {
  return {
    name,
    pot: settings.startingPot,
    refills: 0,
    potGivenAt: 0,
    game: null,
    lastGame: null,
    stats: NO_STATS,
    season,
    reset: null,
  };
}

/** Begins a game for someone who has none running, with a new pot if theirs is empty. */
export function startGame(player: Player, settings: ServerSettings, secret: string, now: number): Playing {
  const game: SavedGame = { secret, rolls: [] };
  if (player.pot > 0) return { ...player, game, potGivenAt: player.potGivenAt || now };
  return { ...player, game, pot: settings.startingPot, refills: player.refills + 1, potGivenAt: now };
}

/** Plays the amount as typed. With no roll, the player quit. */
export function placeBet(
  player: Player | undefined,
  { maxBet }: ServerSettings,
  amount: string,
  lucky?: string,
): { player: Player; roll: Roll | null } {
  if (!isPlaying(player))
    throw new RuleError({ kind: "no-game", endedByModerator: player?.lastGame?.ending === "moderator" });
  const { secret, rolls } = player.game;
  const last = rolls.at(-1);
  const game = new Game({ pot: player.pot, secret, rollCount: last?.number, lucky: last?.lucky, maxBet });
  const roll = game.play(parseBet(amount, game.pot, game.mostBet), lucky);
  if (!roll) return { player: endGame(player, "quit"), roll };

  const after: Player = {
    ...player,
    pot: game.pot,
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
  return { ...endGame(player, "moderator"), pot };
}
