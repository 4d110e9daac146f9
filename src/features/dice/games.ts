import { randomInt } from "node:crypto";
import type { Notation } from "../../platform/basics/notation.ts";
import { newSecret } from "../../platform/basics/secret.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import type { Actor } from "../../platform/store/actor.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Names, Server } from "../servers/index.ts";
import { awardBadges, badgeRecords } from "../servers/index.ts";
import { checkableGame, playerSlots, readPlayer, withLastGame, withUsageKept, writePlayer } from "./players.ts";
import { type RollsLeft, refillWait, rollsLeft, spendRoll } from "./rules/allowance.ts";
import { factsOfBet } from "./rules/badges.ts";
import type { Roll } from "./rules/game.ts";
import type { GameNews, PotSource } from "./rules/news.ts";
import type { Player, SavedGame } from "./rules/player.ts";
import { cutShortBy, isPlaying, newPlayer, placeBet, startGame, turnOf } from "./rules/player.ts";
import type { Seasons } from "./seasons.ts";

export interface Bet {
  /** As typed. 0 quits. */
  amount: string;
  /** How the player's language writes numbers. A button needs none. */
  notation?: Notation;
  lucky?: string;
  /** A button's bet is for this turn only. */
  turn?: string;
}

/** Solitaire Dice. */
export class DiceGames {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly seasons: Seasons,
    private readonly names: Names,
  ) {}

  /** Begins a game, unless one is running. */
  async start({ guildId, user, deadline }: Actor): Promise<GameNews> {
    await this.seasons.ready(guildId);
    return this.store.update(playerSlots(guildId, user.id), deadline, async (draft) => {
      const { server, player: saved } = await readPlayer(draft, guildId, user.id);
      const now = this.clock.now();
      const known = saved ?? newPlayer(await this.names.toKeep(guildId, user), server);
      const loaded = await withLastGame(draft, guildId, user.id, known);
      const checkable = await checkableGame(draft, guildId, user.id, loaded);
      // Mention a last game that had no rolls only if its secret has not been shown.
      const before = cutShortBy(loaded.lastGame) ? loaded : { ...loaded, lastGame: checkable ?? loaded.lastGame };
      if (isPlaying(before)) return { kind: "running", player: before, checkable, ...limitsOn(before, server, now) };

      const returning = await withUsageKept(draft, { guildId, user }, { server, player: saved }, before, now);
      const player = startGame(returning, server, newSecret(randomInt), now);
      writePlayer(draft, guildId, user.id, { ...player, lastGame: saved?.lastGame });
      const shown = { ...player, name: user.name };
      return { kind: "started", pot: sourceOfPot(saved), player: shown, checkable, ...limitsOn(player, server, now) };
    });
  }

  /** One bet, whether typed or tapped. */
  async bet({ guildId, user, deadline }: Actor, { amount, notation, lucky, turn }: Bet): Promise<GameNews> {
    await this.seasons.ready(guildId);
    const now = this.clock.now();
    const slots = [...playerSlots(guildId, user.id), badgeRecords.at(guildId, user.id)];
    return this.store.update(slots, deadline, async (draft) => {
      const { server, player: saved } = await readPlayer(draft, guildId, user.id);
      const isCurrent = isPlaying(saved) && (turn === undefined || turnOf(saved.game) === turn);
      const before = saved && !isCurrent ? await withLastGame(draft, guildId, user.id, saved) : saved;
      if (turn !== undefined && !isCurrent)
        return { kind: "stale", player: before, ...limitsOn(before ?? newPlayer(user.name, server), server, now) };

      const { player: played, roll } = placeBet(before, server.settings, amount, lucky, notation);
      const player = roll ? spendRoll(played, server, now) : played;
      writePlayer(draft, guildId, user.id, player);
      const limits = limitsOn(player, server, now);
      // Show the player's current name, although it is stored only after the answer.
      const shown = { ...player, name: user.name };
      if (roll) {
        const badges = await awardBadges(draft, guildId, user.id, factsOfBet(player.stats));
        return { kind: "rolled", roll, badges, player: shown, ...limits };
      }
      return {
        kind: "quit",
        player: shown,
        checkable: await checkableGame(draft, guildId, user.id, player),
        ...limits,
      };
    });
  }

  async find(
    guildId: string,
    userId: string,
  ): Promise<{ server: Server; player: Player | undefined; rolls?: RollsLeft }> {
    await this.seasons.ready(guildId);
    const { server, player } = await readPlayer(this.store, guildId, userId);
    return { server, player, rolls: player && rollsLeft(player, server, this.clock.now()) };
  }

  /** The player's running game, and the ended ones that are still kept. */
  async gamesOf(guildId: string, userId: string): Promise<{ running?: SavedGame; ended: SavedGame[] }> {
    const { player } = await this.find(guildId, userId);
    if (!player) return { ended: [] };
    const ended = [player.lastGame, player.emptyGame, await checkableGame(this.store, guildId, userId, player)];
    return { running: player.game ?? undefined, ended: ended.flatMap((game) => game ?? []) };
  }

  /** The stored rolls of the player's game with this secret, if it has ended and they are still kept. */
  async rollsOf(guildId: string, userId: string, secret: string): Promise<Roll[] | undefined> {
    const { ended } = await this.gamesOf(guildId, userId);
    return ended.find((game) => game.secret === secret)?.rolls;
  }
}

function limitsOn(player: Player, server: Server, now: number): Pick<GameNews, "settings" | "nextPotAt" | "rolls"> {
  return {
    settings: server.settings,
    nextPotAt: refillWait(player, server, now),
    rolls: rollsLeft(player, server, now),
  };
}

function sourceOfPot(saved: Player | undefined): PotSource {
  if (saved?.pot) return "saved";
  return saved?.potGivenAt ? "refill" : "first";
}
