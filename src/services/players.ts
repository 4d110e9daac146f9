import { type Player, settle } from "../core/dice/player.ts";
import { NEW_SERVER, type Server } from "../core/pots/server.ts";
import { playerRecords, serverRecords } from "../store/records/pots.ts";
import type { Reader } from "../store/store.ts";

export async function readServer(reader: Reader, guildId: string): Promise<Server> {
  return (await reader.read(serverRecords.at(guildId))) ?? NEW_SERVER;
}

/** A player as they are now, caught up with any reset of their server. Every command reads players through this. */
export async function readPlayer(
  reader: Reader,
  guildId: string,
  userId: string,
): Promise<{ server: Server; player: Player | undefined }> {
  const stored = await reader.read(playerRecords.at(guildId, userId));
  const server = await readServer(reader, guildId);
  return { server, player: stored && settle(stored, server) };
}
