import { COMMON, type Notation } from "../../../platform/basics/notation.ts";
import { sealOf } from "../../../platform/basics/secret.ts";
import type { Server, ServerSettings } from "../../servers/rules/index.ts";
import { afterBet, afterChange, newAccount } from "../../servers/rules/index.ts";
import type { Usage } from "./allowance.ts";
import { refillWait } from "./allowance.ts";
import type { Roll } from "./game.ts";
import { Game, rollsPlayed } from "./game.ts";
import { parseBet } from "./pots/amount.ts";
import type { SeasonPot } from "./pots/seasons.ts";
import { catchUp } from "./pots/seasons.ts";
import { DiceRefusal } from "./refusal.ts";
import type { Stats } from "./stats.ts";
import { NO_STATS, withJump, withRoll } from "./stats.ts";

export const KEPT_ROLLS = 20;
export const ENDINGS = ["quit", "bust", "moderator", "season", "round"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface SavedGame {
  secret: string;
  /** The latest rolls, oldest first. The last one holds the roll count and the lucky phrase. */
  rolls: Roll[];
  /** How many group rounds have changed the pot since this game's last roll. */
  rounds?: number;
}

export interface EndedGame extends SavedGame {
  ending: Ending;
}

/** All that one server knows of one player. */
export interface Player extends SeasonPot, Usage {
  name: string;
  game: SavedGame | null;
  stats: Stats;
  /**
   * The latest game, if it ended with no rolls. It is kept apart, so as not to replace the last game that can be
   * verified.
   */
  emptyGame: EndedGame | null;
  /**
   * The latest finished game. It has its own record, so that bets do not rewrite it. This field is set only when the
   * game has just ended, or was read with `withLastGame`.
   */
  lastGame?: EndedGame;
}

export type Playing = Player & { game: SavedGame };

export function isPlaying(player: Player | undefined): player is Playing {
  return Boolean(player?.game);
}

/** What ended a game from outside, if anything did. Such a game's own message never showed its secret. */
export function cutShortBy(game: EndedGame | undefined): Exclude<Ending, "quit" | "bust"> | undefined {
  return game?.ending === "quit" || game?.ending === "bust" ? undefined : game?.ending;
}

export function newPlayer(name: string, { settings, latestEnd }: Server): Player {
  return {
    name,
    ...newAccount(settings.startingPot),
    seenEnd: latestEnd,
    lastReset: null,
    game: null,
    emptyGame: null,
    rolled: null,
    stats: NO_STATS,
  };
}

/** Applies every season end, and every undo of one, that has happened since the player's record was written. */
export function settle(player: Player, server: Server): Player {
  const caughtUp = catchUp(player, server);
  if (caughtUp.seenEnd !== player.seenEnd) return afterJump(caughtUp, "season");
  return caughtUp.pot === player.pot ? caughtUp : afterJump(caughtUp, "moderator");
}

/** Begins a game for someone who has none running. */
export function startGame(player: Player, server: Server, secret: string, now: number): Playing {
  return { ...funded(player, server, now), game: { secret, rolls: [] }, emptyGame: null };
}

/** The player with a pot to bet from: a new one, if theirs is empty. */
export function funded(player: Player, server: Server, now: number): Player {
  const pot = player.pot || server.settings.startingPot;
  const started = { ...player, pot, bestPot: Math.max(player.bestPot, pot) };
  if (player.pot > 0) return { ...started, potGivenAt: player.potGivenAt || now };

  const until = refillWait(player, server, now);
  const unshownSecret = cutShortBy(player.lastGame) ? player.lastGame?.secret : undefined;
  if (until) throw new DiceRefusal({ kind: "refill-wait", until, unshownSecret });
  const refills = player.refills + (player.potGivenAt > 0 ? 1 : 0);
  return { ...started, refills, potGivenAt: now, stats: withJump(player.stats, { pot, by: "refill" }) };
}

/** An id for one turn of one game. A button that carries any other id is out of date. */
export function turnOf({ secret, rolls, rounds }: SavedGame, seal: string = sealOf(secret)): string {
  return `${seal.slice(0, 12)}-${rollsPlayed(rolls)}${rounds ? `-${rounds}` : ""}`;
}

/** Bets the typed amount. A null roll means that the player quit. */
export function placeBet(
  player: Player | undefined,
  { maxBet }: ServerSettings,
  amount: string,
  lucky?: string,
  notation: Notation = COMMON,
): { player: Player; roll: Roll | null } {
  if (!isPlaying(player)) {
    const cause = cutShortBy(player?.lastGame);
    throw new DiceRefusal({ kind: cause ? `game-ended-by-${cause}` : "no-game" });
  }
  const { secret, rolls } = player.game;
  const last = rolls.at(-1);
  const game = new Game({ pot: player.pot, secret, rollCount: last?.number, lucky: last?.lucky, maxBet });
  const roll = game.play(parseBet(amount, game.pot, game.mostBet, notation), lucky);
  if (!roll) return { player: endGame(player, "quit"), roll };

  const after = { ...afterRoll(player, roll), game: { secret, rolls: [...rolls, roll].slice(-KEPT_ROLLS) } };
  return { player: game.isOver ? endGame(after, "bust") : after, roll };
}

export function afterRoll(player: Player, roll: Roll): Player {
  return { ...player, ...afterBet(player, roll.net), stats: withRoll(player.stats, roll, player.pot + roll.net) };
}

export function endGame(player: Player, ending: Ending): Player {
  if (!player.game) return player;
  const lastGame = { ...player.game, ending };
  return { ...player, game: null, lastGame, emptyGame: lastGame.rolls.length > 0 ? null : lastGame };
}

/**
 * Call this after a moderator or a season's end has changed the pot. It ends a running game, and notes the change in
 * the stats.
 */
export function afterJump(player: Player, by: "moderator" | "season"): Player {
  return { ...endGame(player, by), stats: withJump(player.stats, { pot: player.pot, by }) };
}

export function setPot(player: Player, pot: number): Player {
  return afterJump({ ...player, ...afterChange(player, pot, true) }, "moderator");
}
