import type { Clock } from "../../platform/runtime/clock.ts";
import type { Actor } from "../../platform/store/actor.ts";
import type { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Draft, Store } from "../../platform/store/store.ts";
import { readServer } from "./read-server.ts";
import { logRecords, serverRecords } from "./records.ts";
import type { ChangeCount, LogEntry, LoggedChange, ModerationLog } from "./rules/moderation-log.ts";
import { changesTo, nextNumber, withEntry } from "./rules/moderation-log.ts";
import type { Server } from "./rules/server.ts";
import { NEW_SERVER } from "./rules/server.ts";

/** A moderator who changes something, and why. */
export interface Act extends Actor {
  reason: string;
}

/** An act as the log stores it. A season that ends at its deadline has no moderator. */
export type LoggedAct = Omit<Act, "user"> & { user: Act["user"] | null };

interface Decision {
  /** An entry of its own, just before that of `change`. */
  precededBy?: LoggedChange;
  change: LoggedChange;
  server?: Server;
}

/** A server's log, and the one way to make a change that is entered in it. */
export class Moderation {
  /** Rebuilds a server's record when both copies are damaged. The dice feature replaces this, to use the pots. */
  rebuildServer = async (_guildId: string): Promise<Server> => NEW_SERVER;
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** A damaged log must not keep a player from their stats. */
  async changesTo(guildId: string, userId: string): Promise<ChangeCount> {
    return changesTo(await this.entries(guildId).catch(ifDamaged([])), userId);
  }

  async entries(guildId: string): Promise<LogEntry[]> {
    return (await this.store.read(logRecords.at(guildId)))?.entries ?? [];
  }

  /** The log and the server as a change would find them, so a damaged record does not stop the change that repairs it. */
  logToChange({ guildId, deadline }: Actor): Promise<ModerationLog> {
    return this.#readRepaired(guildId, deadline);
  }

  /** Stores a change and its log entry in one write. `slots` are the other records that the change writes. */
  apply<Made extends Decision>(
    { guildId, user, reason, deadline }: LoggedAct,
    slots: Slot<unknown>[],
    decide: (log: ModerationLog, number: number, draft: Draft) => Made | Promise<Made>,
  ): Promise<Made & { number: number; lostSettings: boolean }> {
    const [logSlot, serverSlot] = [logRecords.at(guildId), serverRecords.at(guildId)];
    return this.store.update([logSlot, serverSlot, ...slots], deadline, async (draft) => {
      const log = await this.#readRepaired(guildId, deadline);
      const made = await decide(log, nextNumber(log), draft);
      const server = made.server ?? log.server;
      let [written, number]: [ModerationLog, number] = [log, 0];
      for (const change of made.precededBy ? [made.precededBy, made.change] : [made.change]) {
        number = nextNumber(written);
        written = withEntry(written, { number, at: this.clock.now(), moderator: user, reason, ...change }, log.server);
      }
      draft.write(logSlot, { ...written, server });
      draft.write(serverSlot, server);
      return { ...made, number, lostSettings: log.lostSettings };
    });
  }

  /** A damaged log begins afresh. A damaged server's record comes from its copy in the log or, failing that, from the pots. */
  async #readRepaired(guildId: string, deadline: Deadline): Promise<ModerationLog & { lostSettings: boolean }> {
    const log = await this.store.read(logRecords.at(guildId)).catch(ifDamaged(undefined));
    const server = await readServer(this.store, guildId).catch(ifDamaged(log?.server));
    const entries = log?.entries ?? [];
    if (server) return { entries, server, lostSettings: false };

    deadline.commitToFinish();
    return { entries, server: await this.rebuildServer(guildId), lostSettings: true };
  }
}
