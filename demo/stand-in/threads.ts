import { PermissionFlagsBits as Can, ChannelType, ThreadAutoArchiveDuration } from "discord.js";
import { invalid, within } from "./limits.ts";
import { ApiError, BOT_USER, snowflake } from "./model.ts";
import type { Call, Route } from "./rest.ts";
import type { DiscordState } from "./state.ts";

interface ThreadBody {
  name?: string;
  type?: number | null;
  auto_archive_duration?: number | null;
  archived?: boolean | null;
}

const NEEDED_FOR = new Map<number, bigint>([
  [ChannelType.PublicThread, Can.CreatePublicThreads],
  [ChannelType.PrivateThread, Can.CreatePrivateThreads],
]);

function checkDuration({ auto_archive_duration: minutes }: ThreadBody): void {
  if (!Object.values<unknown>(ThreadAutoArchiveDuration).includes(Number(minutes ?? 60))) {
    throw invalid(`${minutes} is not an auto_archive_duration`);
  }
}

export function threadRoutes(discord: DiscordState): Route[] {
  const wire = (id: string) => ({
    ...discord.wireChannel(id),
    owner_id: BOT_USER.id,
    thread_metadata: { archived: discord.archivedThreads.has(id), locked: discord.lockedThreads.has(id) },
  });
  const make = (call: Call, parentId: string) => {
    const body = call.body as ThreadBody;
    const type = body.type ?? ChannelType.PrivateThread;
    const needed = NEEDED_FOR.get(type);
    discord.checkAccess(parentId, needed ?? 0n);
    if (discord.threads.has(parentId)) throw new ApiError(400, 50024, "Cannot execute action on this channel type");
    if (!needed) throw invalid(`${type} is not a type of thread in a text channel`);
    const name = body.name ?? "";
    within("thread name", name, 1, 100);
    checkDuration(body);
    if (discord.threads.size - discord.archivedThreads.size >= discord.mostActiveThreads) {
      throw new ApiError(400, 160006, "Maximum number of active threads reached");
    }
    const id = snowflake();
    discord.threads.add(id);
    discord.madeThreads.set(id, { parentId, name });
    if (type === ChannelType.PrivateThread) discord.privateThreads.add(id);
    else discord.messages.announceThread(parentId, id, name);
    return wire(id);
  };
  const change = (call: Call, id: string) => {
    const { archived } = call.body as ThreadBody;
    const managing = discord.threads.has(id) ? Can.ManageThreads : Can.ManageChannels;
    discord.checkAccess(id, discord.madeThreads.has(id) ? 0n : managing);
    discord.refuseIfLocked(id);
    if (archived === false) discord.archivedThreads.delete(id);
    discord.refuseIfArchived(id);
    if (archived) discord.archivedThreads.add(id);
    return wire(id);
  };
  return [
    ["POST", "/channels/*/threads", make],
    ["PATCH", "/channels/*", change],
  ];
}
