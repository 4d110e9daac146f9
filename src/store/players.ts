import { type Player, settle } from "../core/player.ts";
import { NEW_SERVER, type Server } from "../core/server.ts";
import { playerSlot, serverSlot } from "./records.ts";
import type { Reader } from "./store.ts";

export async function readServer(reader: Reader, guildId: string): Promise<Server> {
  return (await reader.read(serverSlot(guildId))) ?? NEW_SERVER;
}

/** A player as they are now, caught up with any reset of their server. Every command reads players through this. */
export async function readPlayer(
  reader: Reader,
  guildId: string,
  userId: string,
): Promise<{ server: Server; player: Player | undefined }> {
  const stored = await reader.read(playerSlot(guildId, userId));
  const server = await readServer(reader, guildId);
  return { server, player: stored && settle(stored, server) };
}
