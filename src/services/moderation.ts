import {
  type Act,
  type Change,
  type ModerationLog,
  NEW_LOG,
  nextNumber,
  withEntry,
} from "../core/pots/moderation-log.ts";
import type { Server } from "../core/pots/server.ts";
import type { Deadline } from "../store/deadline.ts";
import { ifDamaged } from "../store/errors.ts";
import { logRecords, serverRecords } from "../store/records/pots.ts";
import type { Slot } from "../store/slot.ts";
import type { Draft, Reader, Store } from "../store/store.ts";
import { readServer } from "./players.ts";

/** The log, whose `server` is the server's record. If one of the two is damaged, the other stands in for it. */
export async function readLog(reader: Reader, guildId: string): Promise<ModerationLog> {
  const log = await reader.read(logRecords.at(guildId)).catch(ifDamaged(null));
  if (log === null) return { entries: [], server: await readServer(reader, guildId) };
  return log ?? NEW_LOG;
}

export interface Moderation extends Omit<Act, "number" | "at"> {
  guildId: string;
  deadline: Deadline;
  /** The records that the change writes, beside the log and the server. */
  slots?: Slot<unknown>[];
}

export interface Decision {
  change: Change;
  server?: Server;
}

/** A moderator's change. It lands in the same write as its log entry, so neither can stand without the other. */
export function moderate<Made extends Decision>(
  store: Store,
  { guildId, deadline, slots = [], moderator, reason }: Moderation,
  decide: (draft: Draft, log: ModerationLog, number: number) => Promise<Made>,
): Promise<Made & { number: number }> {
  return store.update([logRecords.at(guildId), serverRecords.at(guildId), ...slots], deadline, async (draft) => {
    const log = await readLog(draft, guildId);
    const number = nextNumber(log);
    const made = await decide(draft, log, number);
    const server = made.server ?? log.server;
    draft.write(
      logRecords.at(guildId),
      withEntry(log, { number, at: Date.now(), moderator, reason, ...made.change }, server),
    );
    draft.write(serverRecords.at(guildId), server);
    return { ...made, number };
  });
}
