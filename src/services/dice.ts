import { randomBytes } from "node:crypto";
import type { Roll } from "../core/dice/game.ts";
import type { GameNews, PotSource } from "../core/dice/news.ts";
import type { Player } from "../core/dice/player.ts";
import { isPlaying, newPlayer, placeBet, startGame, turnOf } from "../core/dice/player.ts";
import type { Server } from "../core/pots/server.ts";
import { Refusal } from "../core/refusal.ts";
import { waitRecords } from "../store/records/players.ts";
import type { Store } from "../store/store.ts";
import type { Actor } from "./actor.ts";
import type { Clock } from "./clock.ts";
import { playerSlots, readPlayer, withLastGame, writePlayer } from "./players.ts";

export interface Bet {
  /** As typed. 0 quits. */
  amount: string;
  lucky?: string;
  /** A button's bet is for this turn only. */
  turn?: string;
}

/** Solitaire Dice. */
export class DiceGames {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** Begins a game, unless one is running. */
  start({ guildId, user, deadline }: Actor): Promise<GameNews> {
    return this.store.update(playerSlots(guildId, user.id), deadline, async (draft) => {
      const { server, player: saved } = await readPlayer(draft, guildId, user.id);
      const [{ settings }, now] = [server, this.clock.now()];
      const before = await withLastGame(draft, guildId, user.id, saved ?? newPlayer(user.name, server));
      if (isPlaying(before)) return { kind: "running", player: before, settings, now };

      // Being forgotten is no way round a daily refill.
      const wait = !saved?.pot && settings.refill === "daily" && (await draft.read(waitRecords.at(guildId, user.id)));
      if (wait && wait.until > now) throw new Refusal({ kind: "refill-wait", until: wait.until });

      const player = startGame({ ...before, name: user.name }, settings, randomBytes(32).toString("hex"), now);
      writePlayer(draft, guildId, user.id, { ...player, lastGame: saved?.lastGame });
      return { kind: "started", pot: sourceOfPot(saved), player, settings, now };
    });
  }

  /** One bet, whether typed or tapped. */
  bet({ guildId, user, deadline }: Actor, { amount, lucky, turn }: Bet): Promise<GameNews> {
    return this.store.update(playerSlots(guildId, user.id), deadline, async (draft) => {
      const { server, player: saved } = await readPlayer(draft, guildId, user.id);
      const [{ settings }, now] = [server, this.clock.now()];
      const isCurrent = isPlaying(saved) && (turn === undefined || turnOf(saved.game) === turn);
      const before = saved && !isCurrent ? await withLastGame(draft, guildId, user.id, saved) : saved;
      if (turn !== undefined && !isCurrent) return { kind: "stale", player: before, settings, now };

      const { player, roll } = placeBet(before && { ...before, name: user.name }, settings, amount, lucky);
      writePlayer(draft, guildId, user.id, player);
      return roll ? { kind: "rolled", roll, player, settings, now } : { kind: "quit", player, settings, now };
    });
  }

  find(guildId: string, userId: string): Promise<{ server: Server; player: Player | undefined }> {
    return readPlayer(this.store, guildId, userId);
  }

  /** The stored rolls of the player's game with this secret, if it has ended and they are still kept. */
  async rollsOf(guildId: string, userId: string, secret: string): Promise<Roll[] | undefined> {
    const { player } = await this.find(guildId, userId);
    const game = player && (await withLastGame(this.store, guildId, userId, player)).lastGame;
    return game?.secret === secret ? game.rolls : undefined;
  }
}

function sourceOfPot(saved: Player | undefined): PotSource {
  if (saved?.pot) return "saved";
  return saved?.potGivenAt ? "refill" : "first";
}
