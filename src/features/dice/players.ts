// Reading and writing a player, for the services that change one.

import type { Actor } from "../../platform/store/actor.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Draft, Reader } from "../../platform/store/store.ts";
import type { Server } from "../servers/index.ts";
import { readServer } from "../servers/index.ts";
import { lastGameRecords, playerRecords, waitRecords } from "./records/players.ts";
import { refillWait } from "./rules/allowance.ts";
import type { EndedGame, Player } from "./rules/player.ts";
import { settle } from "./rules/player.ts";
import { DiceRefusal } from "./rules/refusal.ts";

/** A player as they are now, caught up with their server's seasons. */
export async function readPlayer(
  reader: Reader,
  guildId: string,
  userId: string,
): Promise<{ server: Server; player: Player | undefined }> {
  const stored = await reader.read(playerRecords.at(guildId, userId));
  const server = await readServer(reader, guildId);
  return { server, player: stored && settle(stored, server) };
}

export async function withLastGame(reader: Reader, guildId: string, userId: string, player: Player): Promise<Player> {
  return {
    ...player,
    lastGame: player.lastGame ?? player.emptyGame ?? (await reader.read(lastGameRecords.at(guildId, userId))),
  };
}

/** The player's last finished game that had rolls. */
export async function checkableGame(
  reader: Reader,
  guildId: string,
  userId: string,
  { lastGame }: Player,
): Promise<EndedGame | undefined> {
  return lastGame?.rolls.length ? lastGame : reader.read(lastGameRecords.at(guildId, userId));
}

/**
 * Call this before `player` may be given a pot. It applies the refill wait and the roll count that were kept when they
 * were forgotten, so that being forgotten is no way round either limit.
 */
export async function withUsageKept(
  reader: Reader,
  { guildId, user }: Pick<Actor, "guildId" | "user">,
  stored: { server: Server; player: Player | undefined },
  player: Player,
  now: number,
): Promise<Player> {
  const earlier = await reader.read(waitRecords.at(guildId, user.id));
  const until = earlier && !stored.player?.pot && refillWait(earlier, stored.server, now);
  if (until) throw new DiceRefusal({ kind: "refill-wait", until });
  return { ...player, rolled: player.rolled ?? earlier?.rolled ?? null };
}

/** The records that an update must lock before it calls `writePlayer`. */
export function playerSlots(guildId: string, userId: string): Slot<unknown>[] {
  return [playerRecords.at(guildId, userId), lastGameRecords.at(guildId, userId)];
}

export function writePlayer(draft: Draft, guildId: string, userId: string, { lastGame, ...player }: Player): void {
  draft.write(playerRecords.at(guildId, userId), player);
  if (lastGame?.rolls.length) draft.write(lastGameRecords.at(guildId, userId), lastGame);
}
