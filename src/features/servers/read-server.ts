import type { Reader } from "../../platform/store/store.ts";
import { serverRecords } from "./records.ts";
import type { Server } from "./rules/server.ts";
import { NEW_SERVER } from "./rules/server.ts";
export async function readServer(reader: Reader, guildId: string): Promise<Server> {
  return (await reader.read(serverRecords.at(guildId))) ?? NEW_SERVER;
}
